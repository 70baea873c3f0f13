#pragma once

#include "world/physics/polygon.hpp"
#include "world/pieces/field.hpp"

namespace gg {

/// Part of what collides in the cells of one value. It is anticlockwise, in cells from their top
/// left corner, with y up.
struct TileShape {
  uint32_t value = 0;
  Outline corners;
};

/// All of a piece but its motion. schemas/fields/piece.ts gives the meanings and units.
struct Traits : TraitsFields {
  Vector<Point> points;
  Vector<uint32_t> cells;
  /// Both in ascending order.
  Vector<uint32_t> solids;
  Vector<uint32_t> platforms;
  /// In order of value.
  Vector<TileShape> tile_shapes;
  Vector<uint32_t> animation;
  /// How long each frame of it lasts. Without them, `animation_fps` says.
  Vector<uint32_t> animation_ms;

  [[nodiscard]] double row_height() const { return cell * cell_ratio; }
};

/// The members of `TraitsFields`.
[[nodiscard]] Fields<Traits> trait_fields();

}  // namespace gg
