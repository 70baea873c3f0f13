#include "levels/metrics/robustness.hpp"

#include <algorithm>
#include <utility>

#include "levels/solving/any_rules.hpp"

namespace gg::levels {
namespace {

constexpr int trials = 100;
constexpr int cube_side = 5;
constexpr int least_distance = 6;
constexpr size_t scatter_one_in = 500;

int chebyshev(Cell a, Cell b) {
  return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

bool still_works(const Level& level, const Rules& rules, const Path& witness) {
  State from{level.start, 0, 0};
  if (!rules.can_start(from)) return false;
  Path moves;
  for (const Move& step : witness) {
    moves.clear();
    rules.moves(from, moves);
    if (std::ranges::find(moves, step.to, &Move::to) == moves.end()) return false;
    from = step.to;
  }
  return true;
}

/// Most damage misses the witness, and replaying it is far cheaper than a search.
bool still_solvable(const Level& level, const Path& witness, Meter& meter) {
  const std::unique_ptr<Rules> rules = rules_of(level);
  return still_works(level, *rules, witness) ||
         Search(level, *rules, meter).run(limit::level_states).verdict == Verdict::solvable;
}

bool survives(Level& level, const Path& witness, const Vector<Cell>& rubble, Meter& meter) {
  Vector<std::pair<size_t, Tile>> before;
  for (const Cell& at : rubble) {
    for (int layer = 0; layer < level.terrains() && level.size.holds(at); ++layer) {
      before.emplace_back(level.slot(at, layer), level.tile(at, layer));
      level.set(at, layer, Tile::solid);
    }
  }
  const bool solvable = still_solvable(level, witness, meter);
  // Backward, in case a cell was filled twice.
  for (; !before.empty(); before.pop_back())
    level.tiles[before.back().first] = before.back().second;
  return solvable;
}

Cell pick(const Vector<Cell>& cells, Random& random) {
  return cells[static_cast<size_t>(random.below(cells.size()))];
}

}  // namespace

int cave_in_robustness(Level& level, const Path& witness, uint64_t stream, Meter& meter) {
  Vector<Cell> centres;
  Cell last = level.start;
  for (const Move& move : witness) {
    const Cell at = move.to.at;
    const int distance = std::min(chebyshev(at, level.start), chebyshev(at, level.goal));
    if (at != last && distance >= least_distance) centres.push_back(at);
    last = at;
  }
  if (centres.empty()) return -1;
  // A centre that is drawn twice is searched once.
  constexpr uint32_t stood = 1;
  constexpr uint32_t fell = 2;
  StateTable outcomes;
  Random random(0, stream);
  int survived = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Cell centre = pick(centres, random);
    const Cell corner = centre - (Cell{1, 1, 1} * (cube_side / 2));
    Vector<Cell> cube;
    for (int i = 0; i < cube_side * cube_side * cube_side; ++i) {
      cube.push_back(corner +
                     Cell{i % cube_side, i / cube_side % cube_side, i / cube_side / cube_side});
    }
    uint32_t& outcome = outcomes[state_key(level.size, centre, 0, 0)];
    if (outcome == 0) outcome = survives(level, witness, cube, meter) ? stood : fell;
    if (outcome == stood) ++survived;
  }
  return share(survived, trials);
}

int scattered_robustness(Level& level, const Path& witness, uint64_t stream, Meter& meter) {
  Vector<Cell> hollow;
  for (int z = 0; z < level.size.depth; ++z) {
    for (int y = 0; y < level.size.height; ++y) {
      for (int x = 0; x < level.size.width; ++x) {
        const Cell at{x, y, z};
        const bool rock = level.tile(at, 0) == Tile::solid && level.tile(at, 1) == Tile::solid;
        if (!rock && at != level.start && at != level.goal) hollow.push_back(at);
      }
    }
  }
  if (hollow.empty()) return -1;
  Random random(0, stream);
  int survived = 0;
  for (int trial = 0; trial < trials; ++trial) {
    // The fraction left over is one more cell, that often.
    const size_t count =
        (hollow.size() + static_cast<size_t>(random.below(scatter_one_in))) / scatter_one_in;
    Vector<Cell> rubble;
    while (rubble.size() < count) rubble.push_back(pick(hollow, random));
    if (survives(level, witness, rubble, meter)) ++survived;
  }
  return share(survived, trials);
}

}  // namespace gg::levels
