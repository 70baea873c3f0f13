#pragma once

#include <optional>

#include "world/physics/polygon.hpp"
#include "world/pieces/piece.hpp"

namespace gg {

enum class Tile : uint8_t { open, solid, platform, shaped };

/// Tiled keeps a cell's flips in the bits above these.
inline constexpr uint32_t value_bits = 0x1fffffff;

struct Cell {
  int column = 0;
  int row = 0;
};

/// Whether its solid cells are boxes, as its platforms always are, and not only outlines.
[[nodiscard]] inline bool is_filled(const Traits& grid) { return grid.sensor && grid.filled; }

/// Where a cell is in `Traits::cells`; nothing if it is outside.
[[nodiscard]] std::optional<size_t> cell_index(const Traits& grid, Cell cell);
[[nodiscard]] Tile tile_of(const Traits& grid, uint32_t value);
/// The shapes of a cell whose tile is `shaped`, anticlockwise, in the grid's own coordinates.
[[nodiscard]] Vector<Outline> cell_shapes(const Traits& grid, Cell cell);
[[nodiscard]] bool is_platform(const Traits& grid, uint32_t value);
/// Open outside the grid.
[[nodiscard]] Tile tile_at(const Traits& grid, Cell cell);

/// In the coordinates of the grid's space.
[[nodiscard]] Point cell_centre(const Piece& grid, Cell cell);
[[nodiscard]] std::optional<Cell> cell_under(const Piece& grid, Point point);

/// The borders of the solid cells, with the solid on their left, in the grid's own coordinates. A
/// body slides along these where it would snag on the seams between one box per cell.
[[nodiscard]] Vector<Outline> solid_outlines(const Traits& grid);

}  // namespace gg
