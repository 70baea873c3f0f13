#include "world/grids/grid.hpp"

#include <algorithm>
#include <cmath>

#include "world/grids/tile_edges.hpp"

namespace gg {
namespace {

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

bool is_platform(const Traits& grid, uint32_t value) {
  return std::ranges::binary_search(grid.platforms, value & value_bits);
}

Tile tile_of(const Traits& grid, uint32_t value) {
  value &= value_bits;
  if (value == 0) return Tile::open;
  if (std::ranges::binary_search(grid.tile_shapes, value, {}, &TileShape::value)) {
    return Tile::shaped;
  }
  if (is_platform(grid, value)) return Tile::platform;
  if (!grid.all_solid && !std::ranges::binary_search(grid.solids, value)) return Tile::open;
  return is_filled(grid) ? Tile::platform : Tile::solid;
}

std::span<const TileShape> shapes_of(const Traits& grid, uint32_t value) {
  const auto with = [&](uint32_t key) {
    return std::span(std::ranges::equal_range(grid.tile_shapes, key, {}, &TileShape::value));
  };
  if (value > value_bits && !with(value).empty()) return with(value);
  return with(value & value_bits);
}

Vector<Outline> cell_shapes(const Traits& grid, Cell cell) {
  const uint32_t value = grid.cells[cell_index(grid, cell).value_or(0)];
  Vector<Outline> shapes;
  for (const TileShape& shape : shapes_of(grid, value)) {
    const uint32_t to_flip = value ^ shape.value;
    const auto flips = [to_flip](int bit) { return ((to_flip >> bit) & 1) != 0; };
    Outline& corners = shapes.emplace_back(shape.corners);
    for (Point& corner : corners) {
      if (flips(29)) corner = {.x = -corner.y, .y = -corner.x};
      if (flips(31)) corner.x = 1 - corner.x;
      if (flips(30)) corner.y = -1 - corner.y;
      corner = {.x = (cell.column + corner.x) * grid.cell,
                .y = (corner.y - cell.row) * grid.row_height()};
    }
    if (std::popcount(to_flip) % 2 != 0) std::ranges::reverse(corners);
  }
  return shapes;
}

Tile tile_at(const Traits& grid, Cell cell) {
  const std::optional<size_t> index = cell_index(grid, cell);
  return index ? tile_of(grid, grid.cells[*index]) : Tile::open;
}

Point cell_centre(const Piece& grid, Cell cell) {
  const Traits& traits = grid.traits();
  return grid.from_local({.x = (cell.column + 0.5) * traits.cell,
                          .y = (cell.row + 0.5) * traits.row_height() * row_direction(grid)});
}

std::optional<Cell> cell_under(const Piece& grid, Point point) {
  const Traits& traits = grid.traits();
  const Point local = grid.to_local(point);
  const double column = std::floor(local.x / traits.cell);
  const double row = std::floor(local.y * row_direction(grid) / traits.row_height());
  // Written so that a NaN, which each processor converts in its own way, is outside.
  if (!(column >= 0 && column < traits.columns && row >= 0 && row < traits.rows)) return {};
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
