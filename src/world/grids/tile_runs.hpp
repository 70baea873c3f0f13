#pragma once

#include <span>

#include "world/grids/grid.hpp"
#include "world/grids/tile_run.hpp"

// A grid's borders and platforms as runs that are each as long as they can be, so that a body meets
// no seam, and that can be replaced one by one.

namespace gg {

[[nodiscard]] Vector<TileRun> all_runs(const Traits& grid);

struct RunChanges {
  /// Places in the list that was given.
  Vector<size_t> removed;
  Vector<TileRun> added;
};

/// What brings the runs up to date around a cell that changed. `near` must hold all that touch the
/// cell, if only at a corner. Cells that changed together may be mended in any order.
[[nodiscard]] RunChanges mend_runs(const Traits& grid, Cell cell, std::span<const TileRun> near);

/// A border's two ends, between points that show where the outline comes from and goes on to. In
/// the grid's own coordinates, with the solid on the left.
[[nodiscard]] std::array<Point, 4> border_points(const Traits& grid, const TileRun& run);

}  // namespace gg
