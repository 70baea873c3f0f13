#pragma once

#include <span>

#include "world/grids/grid.hpp"

namespace gg {

/// How a grid is walked. A step costs what the cell that it enters does, times its length in cells.
struct Walking {
  struct Toll {
    uint32_t value = 0;
    /// Above 0. Infinity is a wall.
    double cost = 1;
  };

  /// In order of value. Any other cell costs 1, or is a wall if it is solid.
  Vector<Toll> tolls;
  /// A diagonal step never cuts the corner of a wall.
  bool diagonals = false;
};

/// For each cell of a grid, the cost of its cheapest way to a goal, and that way's first step.
/// It is a view of a table that its caller keeps, and is safe to read whatever the table holds.
class Flow {
 public:
  [[nodiscard]] static size_t table_bytes(const Traits& grid);
  /// `table` has that many bytes, aligned for a double.
  Flow(const Traits& grid, uint8_t* table);

  /// Works out the table or, with `start`, enough of it for the way from there. Returns how many
  /// cells it settled.
  [[nodiscard]] int spread(const Walking& walking, std::span<const Cell> goals,
                           std::optional<Cell> start);

  /// Infinity for a wall, outside the grid, and where no way leads to a goal.
  [[nodiscard]] double distance(Cell cell) const;
  /// Nothing in those places, and at a goal.
  [[nodiscard]] std::optional<Cell> next(Cell cell) const;

 private:
  /// The table has a border of walls, so that every cell of the grid has eight neighbours.
  [[nodiscard]] int place_of(Cell cell) const {
    return ((cell.row + 1) * stride_) + cell.column + 1;
  }
  /// Clears the table. Returns the index in `costs`, which it fills, of each place's cost.
  [[nodiscard]] Vector<uint16_t> survey(const Walking& walking, Vector<double>& costs);

  const Traits* grid_;
  int stride_;
  std::span<double> distances_;
  std::span<uint8_t> headings_;
};

}  // namespace gg
