#pragma once

#include <span>

#include "world/grids/grid.hpp"

// The borders of a grid that has shaped tiles. They are made by square blocks of cells, so that
// changing a cell replaces only those near it.

namespace gg {

/// One side of what is solid, which is on its left: where the border comes from, the side's two
/// ends, and where it goes on to.
using Border = std::array<Point, 4>;

/// The first and the last, of cells or of blocks.
struct CellRange {
  Cell first;
  Cell last;
};

class TileBlocks {
 public:
  explicit TileBlocks(const Traits& grid);

  [[nodiscard]] CellRange all() const;
  /// The blocks whose borders depend on a cell.
  [[nodiscard]] CellRange around(Cell cell) const;
  /// The cells that hold a block's borders, which may be off the grid.
  [[nodiscard]] CellRange reach(Cell block) const;
  /// Those of them that are in the grid, on which the borders depend.
  [[nodiscard]] CellRange window(Cell block) const;

  /// In the grid's own coordinates. Where two cells or shapes meet along a level or an upright line
  /// there is no border, so a body finds no seam on a slope. One-way tiles have only their tops.
  [[nodiscard]] Vector<Border> borders(Cell block, bool one_way) const;

 private:
  const Traits* grid_;
  int side_;
  /// How many cells away another's shapes can still matter.
  int margin_;
};

/// The shapes that a cell's value has: those for its own flips or else, unflipped, its tile's.
[[nodiscard]] std::span<const TileShape> shapes_of(const Traits& grid, uint32_t value);

/// What it takes to make the borders of the shaped tiles among some cells.
[[nodiscard]] Steps shaped_steps(const Traits& grid, CellRange cells);
[[nodiscard]] Steps shaped_steps(const Traits& grid);

}  // namespace gg
