#pragma once

#include "world/field.hpp"
#include "world/point.hpp"

namespace gg {

/// All of a piece but its motion. schemas/fields/piece.ts gives the meanings and units.
struct Traits : TraitsFields {
  Vector<Point> points;
  Vector<uint32_t> cells;
  /// Both in ascending order.
  Vector<uint32_t> solids;
  Vector<uint32_t> platforms;
  Vector<uint32_t> animation;
};

/// The members of `TraitsFields`.
[[nodiscard]] Fields<Traits> trait_fields();

}  // namespace gg
