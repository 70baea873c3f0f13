#include "world/grid.hpp"

#include <algorithm>
#include <cmath>

namespace gg {
namespace {

/// Tiled keeps a cell's flips in the bits above these.
constexpr uint32_t value_bits = 0x1fffffff;

/// Rows run down the screen, which is toward negative y in the world.
double row_direction(const Piece& grid) { return grid.space == Space::world ? -1 : 1; }

/// Walks once around an outline, from the lower left corner of `start` along its bottom.
Outline trace(const Traits& grid, Cell start, Vector<uint8_t>& bottom_walked) {
  // For east, north, west and south: the step, and the cell ahead on the left, where the corner
  // (column, row) is the lower left one of that cell.
  constexpr std::array<Cell, 4> steps{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
  constexpr std::array<Cell, 4> ahead_left{{{0, 0}, {-1, 0}, {-1, 1}, {0, 1}}};
  Outline outline;
  Cell at = start;
  size_t heading = 0;
  const auto solid = [&](size_t side) {
    return tile_at(grid, {.column = at.column + ahead_left[side].column,
                          .row = at.row + ahead_left[side].row}) == Tile::solid;
  };
  do {
    if (heading == 0) bottom_walked[cell_index(grid, at).value_or(0)] = 1;
    at = {.column = at.column + steps[heading].column, .row = at.row + steps[heading].row};
    const size_t right = (heading + 3) % 4;
    // Turning left first keeps cells that touch only at a corner apart.
    if (solid(heading) && !solid(right)) continue;
    heading = solid(heading) ? right : (heading + 1) % 4;
    outline.push_back({.x = at.column * grid.cell, .y = -(at.row + 1) * grid.cell});
  } while (at.column != start.column || at.row != start.row || heading != 0);
  return outline;
}

}  // namespace

std::optional<size_t> cell_index(const Traits& grid, Cell cell) {
  if (cell.column < 0 || cell.column >= grid.columns || cell.row < 0 || cell.row >= grid.rows) {
    return {};
  }
  return static_cast<size_t>((cell.row * grid.columns) + cell.column);
}

Tile tile_of(const Traits& grid, uint32_t value) {
  value &= value_bits;
  if (value == 0) return Tile::open;
  if (std::binary_search(grid.platforms.begin(), grid.platforms.end(), value)) {
    return Tile::platform;
  }
  return grid.all_solid || std::binary_search(grid.solids.begin(), grid.solids.end(), value)
             ? Tile::solid
             : Tile::open;
}

Tile tile_at(const Traits& grid, Cell cell) {
  const std::optional<size_t> index = cell_index(grid, cell);
  return index ? tile_of(grid, grid.cells[*index]) : Tile::open;
}

Point cell_centre(const Piece& grid, Cell cell) {
  const double side = grid.traits().cell;
  return grid.from_local(
      {.x = (cell.column + 0.5) * side, .y = (cell.row + 0.5) * side * row_direction(grid)});
}

std::optional<Cell> cell_under(const Piece& grid, Point point) {
  const Traits& traits = grid.traits();
  const Point local = grid.to_local(point);
  const double column = std::floor(local.x / traits.cell);
  const double row = std::floor(local.y * row_direction(grid) / traits.cell);
  if (column < 0 || column >= traits.columns || row < 0 || row >= traits.rows) return {};
  return Cell{.column = static_cast<int>(column), .row = static_cast<int>(row)};
}

Vector<Outline> solid_outlines(const Traits& grid) {
  Vector<Outline> outlines;
  Vector<uint8_t> bottom_walked(grid.cells.size());
  size_t index = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column, ++index) {
      if (bottom_walked[index] == 0 && tile_of(grid, grid.cells[index]) == Tile::solid &&
          tile_at(grid, {.column = column, .row = row + 1}) != Tile::solid) {
        outlines.push_back(trace(grid, {.column = column, .row = row}, bottom_walked));
      }
    }
  }
  return outlines;
}

}  // namespace gg
