#pragma once

#include <cstdint>

namespace gg {

/// A straight stretch of a grid's cells that is one fixture: a border of solid cells, or a
/// platform.
struct TileRun {
  /// The borders are in the order of a walk with the solid on its left.
  enum class Kind : uint8_t { bottom, right, top, left, platform };

  /// The cells' row, and their first and last columns. For `right` and `left`, the other way round.
  int32_t line = 0;
  int32_t first = 0;
  int32_t last = 0;
  Kind kind = Kind::bottom;
  /// Whether a border ends there against a wall, and not at a ledge.
  bool walled_first = false;
  bool walled_last = false;

  friend bool operator==(const TileRun&, const TileRun&) = default;
};

}  // namespace gg
