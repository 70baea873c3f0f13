#pragma once

#include "world/grid.hpp"

namespace gg {

/// One side of what is solid, which is on its left: where the border comes from, the side's two
/// ends, and where it goes on to.
using Border = std::array<Point, 4>;

/// The borders of a grid that has shaped tiles, in its own coordinates. Where two cells or shapes
/// meet along a level or an upright line there is none, so a body finds no seam on a slope.
[[nodiscard]] Vector<Border> shaped_borders(const Traits& grid);

}  // namespace gg
