#include "levels/planning/free_lattice.hpp"

#include <algorithm>

namespace gg::levels {
namespace {

constexpr int anchor_tries = 64;
constexpr int lanes_each_way = 3;

int draw(Random& random, int low, int high) { return static_cast<int>(random.between(low, high)); }

}  // namespace

Cell heading_of(const Stride& stride) {
  const Cell way = stride.to - stride.from;
  return {way.x / stride.length, way.y / stride.length, way.z / stride.length};
}

FreeLattice::FreeLattice(const Recipe& the_recipe, Random& the_random, Meter& the_meter)
    : Lattice(the_recipe, the_random, the_meter),
      touches_(static_cast<size_t>(recipe.size.cells())) {
  const auto [width, height, depth] = recipe.size;
  head.at = {draw(random, 2, width / 4), draw(random, 2, height / 4), draw(random, 2, depth / 4)};
  length = (width + height + depth) * recipe.tuning.winding / 100;
}

bool FreeLattice::inside(Cell at) const {
  return recipe.size.holds(at - Cell{1, 1, 1}) && recipe.size.holds(at + Cell{1, 1, 1});
}

Vector<Cell> FreeLattice::tour() {
  const auto [width, height, depth] = recipe.size;
  const Cell goal = Cell{width - 1, height - 1, depth - 1} - head.at;
  Vector<Cell> stops;
  Cell last = head.at;
  int so_far = 0;
  // The noise walk heads straight for the goal, so that is the length its sections divide.
  const int wanted = recipe.method == Method::nnb ? 0 : length;
  for (int i = 0; i < anchor_tries && so_far + manhattan(last, goal) < wanted; ++i) {
    const Cell stop{draw(random, 1, width - 2), draw(random, 1, height - 2),
                    draw(random, 1, depth - 2)};
    // A leg along one axis would have no way round the leg before it.
    const auto apart = [&](Cell other) {
      const Cell way = stop - other;
      return std::min({std::abs(way.x), std::abs(way.y), std::abs(way.z)}) >= 2;
    };
    if (!apart(last) || !apart(goal)) continue;
    so_far += manhattan(last, stop);
    stops.push_back(stop);
    last = stop;
  }
  stops.push_back(goal);
  length = so_far + manhattan(last, goal);
  return stops;
}

int FreeLattice::longest_leg() const {
  return (recipe.size.width + recipe.size.height + recipe.size.depth - 6) / 3;
}

Cell FreeLattice::anchor(int cells) {
  const auto [width, height, depth] = recipe.size;
  for (int i = 0; i < anchor_tries; ++i) {
    // Toward a random cell, so that the legs of a long, thin level run along it.
    const Cell way =
        Cell{draw(random, 1, width - 2), draw(random, 1, height - 2), draw(random, 1, depth - 2)} -
        head.at;
    const int far = manhattan(way, {});
    if (far == 0) continue;
    Cell leg{way.x * cells / far, way.y * cells / far, 0};
    leg.z = (cells - manhattan(leg, {})) * (way.z < 0 ? -1 : 1);
    if (inside(head.at + leg) && touches(head.at + leg) == 0) return head.at + leg;
  }
  return head.at;
}

void FreeLattice::strides(const Trail& from, Strides& out) const {
  for (const Cell& direction : directions) {
    const Cell to = from.at + direction;
    if (!inside(to)) continue;
    out.push_back(
        {.from = from.at, .to = to, .cost = noise.smooth(to, channel::terrain + from.layer)});
  }
}

void FreeLattice::lanes(const Trail& from, Strides& out) const {
  int number = 0;
  for (const Cell& direction : directions) {
    int longest = rides.longest;
    const auto fits = [&] {
      return inside(from.at + (direction * (rides.lead + longest + rides.tail)));
    };
    while (longest >= rides.shortest && !fits()) --longest;
    for (int i = 0; i < lanes_each_way && longest >= rides.shortest; ++i, ++number) {
      const int choices = longest - rides.shortest + 1;
      const int cells = rides.shortest + noise.white(from.at, channel::lane + number, choices);
      const int span = rides.lead + cells + rides.tail;
      const Cell to = from.at + (direction * span);
      out.push_back({Stride::Kind::ride, from.at, to, span, span, Noise::range / 2, cells,
                     noise.white(from.at, channel::phase + number, recipe.period)});
    }
  }
}

Stride FreeLattice::toggle(Cell at) const { return {Stride::Kind::toggle, at, at, 0, 1}; }

int FreeLattice::crowding(const Stride& stride) const {
  int sum = 0;
  for (int i = 1; i <= stride.length; ++i) sum += touches(stride.from + (heading_of(stride) * i));
  return sum;
}

void FreeLattice::occupy(const Stride& stride) {
  const auto touch = [&](Cell at) {
    uint8_t& count = touches_[static_cast<size_t>(recipe.size.index(at))];
    if (count < UINT8_MAX) ++count;
  };
  for (int i = 0; i < stride.length; ++i) {
    const Cell at = stride.from + (heading_of(stride) * i);
    touch(at);
    for (const Cell& direction : directions) touch(at + direction);
  }
}

}  // namespace gg::levels
