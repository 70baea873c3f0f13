#include "world/paths/flow.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "world/paths/frontier.hpp"

namespace gg {
namespace {

/// The straight ones, and then the diagonal between each of those and the next.
constexpr std::array<Cell, 8> compass{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr uint8_t no_heading = compass.size();
/// The distance of a wall. No way is shorter, so the search needs no other test to keep out.
constexpr double walled = -1;

size_t places_of(const Traits& grid) {
  return static_cast<size_t>((grid.columns + 2) * (grid.rows + 2));
}

double cost_of(uint32_t value, const Traits& grid, const Walking& walking) {
  const auto toll =
      std::ranges::lower_bound(walking.tolls, value & value_bits, {}, &Walking::Toll::value);
  if (toll != walking.tolls.end() && toll->value == (value & value_bits)) return toll->cost;
  const Tile tile = tile_of(grid, value);
  return tile == Tile::solid || tile == Tile::shaped ? HUGE_VAL : 1;
}

}  // namespace

size_t Flow::table_bytes(const Traits& grid) { return places_of(grid) * (sizeof(double) + 1); }

Flow::Flow(const Traits& grid, uint8_t* table)
    : grid_(&grid),
      stride_(static_cast<int>(grid.columns) + 2),
      distances_(reinterpret_cast<double*>(table), places_of(grid)),
      headings_(table + distances_.size_bytes(), distances_.size()) {}

Vector<uint16_t> Flow::survey(const Walking& walking, Vector<double>& costs) {
  struct Known {
    uint32_t value;
    uint16_t kind;
    double distance;
  };
  const auto look_up = [&](uint32_t value) -> Known {
    const double cost = cost_of(value, *grid_, walking);
    if (cost == HUGE_VAL) return {.value = value, .kind = 0, .distance = walled};
    const auto kind = static_cast<uint16_t>(std::ranges::find(costs, cost) - costs.begin());
    if (kind == costs.size()) costs.push_back(cost);
    return {.value = value, .kind = kind, .distance = HUGE_VAL};
  };
  Vector<Known> lately(256, look_up(0));

  std::ranges::fill(distances_, walled);
  std::ranges::fill(headings_, no_heading);
  Vector<uint16_t> kinds(distances_.size());
  const uint32_t* value = grid_->cells.data();
  for (int row = 0; row < grid_->rows; ++row) {
    const int first = place_of({.column = 0, .row = row});
    for (int place = first; place < first + stride_ - 2; ++place, ++value) {
      Known& known = lately[*value % 256];
      if (known.value != *value) known = look_up(*value);
      kinds[place] = known.kind;
      distances_[place] = known.distance;
    }
  }
  return kinds;
}

int Flow::spread(const Walking& walking, std::span<const Cell> goals, std::optional<Cell> start) {
  Vector<double> costs;
  const Vector<uint16_t> kinds = survey(walking, costs);
  // Each cost has a lane for its straight steps, and one for its diagonals.
  Frontier frontier(2 * costs.size());
  for (const Cell goal : goals) {
    if (!cell_index(*grid_, goal) || distances_[place_of(goal)] != HUGE_VAL) continue;
    distances_[place_of(goal)] = 0;
    frontier.push(0, {.distance = 0, .place = place_of(goal)});
  }
  const int last = start && cell_index(*grid_, *start) ? place_of(*start) : 0;
  // Copies, since a write to `headings` might be one to any member, for all the compiler knows.
  double* const distances = distances_.data();
  uint8_t* const headings = headings_.data();
  std::array<int, compass.size()> offsets{};
  std::ranges::transform(compass, offsets.begin(),
                         [&](Cell way) { return (way.row * stride_) + way.column; });

  int settled = 0;
  while (!frontier.empty()) {
    const auto [distance, place] = frontier.pop();
    if (distance > distances[place]) continue;
    if (place == last) break;
    ++settled;
    const size_t kind = kinds[place];
    const std::array totals{distance + costs[kind], distance + (costs[kind] * std::numbers::sqrt2)};
    // The search goes backward: it finds the neighbour from which a heading leads here. Which ones
    // it brings nearer cannot be foretold, so they are gathered as bits, with no branch.
    const auto behind = [&](size_t heading) { return distances[place - offsets[heading]]; };
    const auto bit = [](bool holds, size_t heading) { return unsigned{holds} << heading; };
    unsigned nearer = 0;
    unsigned open = 0;
    for (size_t side = 0; side < 4; ++side) {
      nearer |= bit(totals[0] < behind(side), side) | bit(totals[1] < behind(side + 4), side + 4);
      open |= bit(behind(side) != walled, side);
    }
    const unsigned open_corners = open & ((open >> 1U) | (open << 3U));
    nearer &= walking.diagonals ? 15U | (open_corners << 4U) : 15U;
    for (; nearer != 0; nearer &= nearer - 1) {
      const auto heading = static_cast<uint8_t>(std::countr_zero(nearer));
      const Frontier::Entry entry{.distance = totals[heading / 4],
                                  .place = place - offsets[heading]};
      distances[entry.place] = entry.distance;
      headings[entry.place] = heading;
      frontier.push((2 * kind) + (heading / 4), entry);
    }
  }
  return settled;
}

double Flow::distance(Cell cell) const {
  const double distance = cell_index(*grid_, cell) ? distances_[place_of(cell)] : walled;
  return distance >= 0 ? distance : HUGE_VAL;
}

std::optional<Cell> Flow::next(Cell cell) const {
  const uint8_t heading = cell_index(*grid_, cell) ? headings_[place_of(cell)] : no_heading;
  if (heading >= no_heading) return {};
  return Cell{.column = cell.column + compass[heading].column,
              .row = cell.row + compass[heading].row};
}

}  // namespace gg
