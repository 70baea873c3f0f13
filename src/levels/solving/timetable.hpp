#pragma once

#include <cstdint>

#include "levels/level.hpp"
#include "levels/solving/state_table.hpp"

namespace gg::levels {

/// What the movers do to one cell in one tick.
struct Traffic {
  /// An obstacle is exactly here as the tick begins.
  static constexpr uint32_t obstacle_here = 1;
  /// Some part of an obstacle is here during the tick.
  static constexpr uint32_t obstacle_passes = 2;
  static constexpr uint32_t platform_passes = 4;
  /// A platform stays here for the whole tick.
  static constexpr uint32_t platform_rests = 8;
  static constexpr uint32_t platform_shift = 16;

  /// An obstacle leaves toward `directions[direction]`.
  static constexpr uint32_t obstacle_leaves(size_t direction) { return 16U << direction; }

  uint32_t bits = 0;

  [[nodiscard]] bool has(uint32_t any) const { return (bits & any) != 0; }
  /// The first platform that is exactly here as the tick begins, or -1.
  [[nodiscard]] int platform() const { return static_cast<int>(bits >> platform_shift) - 1; }
};

/// Where every mover is over one period, indexed by cell.
class Timetable {
 public:
  Timetable(const Level& level, bool with_platforms);

  /// Whether any mover ever enters a cell of the level.
  [[nodiscard]] bool busy(Cell cell) const {
    return !visited_.empty() && visited_[static_cast<size_t>(size_.index(cell))];
  }

  [[nodiscard]] Traffic at(Cell cell, int layer, int tick) const {
    if (!size_.holds(cell) || !busy(cell)) return {};
    return {table_.find(state_key(size_, cell, layer, tick % period_))};
  }

 private:
  void enter_platform(const Mover& platform, uint32_t number, int tick);
  void enter_obstacle(const Mover& obstacle, int tick);
  uint32_t& entry(Cell cell, int layer, int tick);

  Size size_;
  int period_;
  /// Spares the table for the many cells that no mover ever enters.
  Vector<bool> visited_;
  StateTable table_;
};

}  // namespace gg::levels
