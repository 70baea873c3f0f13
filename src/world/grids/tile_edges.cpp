#include "world/grids/tile_edges.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gg {
namespace {

/// Corners are snapped to this many steps of a cell, so that those of neighbours are equal.
constexpr int64_t steps_per_cell = 256;
constexpr int block_side = 16;

using Corner = std::array<int64_t, 2>;

struct Edge {
  Corner from;
  Corner to;

  friend auto operator<=>(const Edge&, const Edge&) = default;
};

/// Where an edge that runs along an axis begins or ends.
struct Mark {
  size_t axis;
  int64_t line;
  int64_t place;
  int change;

  friend auto operator<=>(const Mark&, const Mark&) = default;
};

class EdgeSet {
 public:
  explicit EdgeSet(bool tops_only) : tops_only_(tops_only) {}

  void add(Corner from, Corner to) {
    if (tops_only_ && from[0] <= to[0]) return;
    if (from[0] != to[0] && from[1] != to[1]) return edges_.push_back({.from = from, .to = to});
    const size_t axis = from[1] == to[1] ? 0 : 1;
    marks_.push_back({.axis = axis, .line = from[1 - axis], .place = from[axis], .change = 1});
    marks_.push_back({.axis = axis, .line = from[1 - axis], .place = to[axis], .change = -1});
  }

  /// Edges that run opposite ways over one stretch cancel, and those that go on each other join.
  [[nodiscard]] Vector<Edge> finish() {
    std::ranges::sort(marks_);
    int net = 0;
    Corner start{};
    for (auto mark = marks_.begin(); mark != marks_.end();) {
      const Mark here = *mark;
      const int before = net;
      for (; mark != marks_.end() && mark->axis == here.axis && mark->line == here.line &&
             mark->place == here.place;
           ++mark) {
        net += mark->change;
      }
      if ((net <=> 0) == (before <=> 0)) continue;
      const Corner corner =
          here.axis == 0 ? Corner{here.place, here.line} : Corner{here.line, here.place};
      if (before > 0) edges_.push_back({.from = start, .to = corner});
      if (before < 0) edges_.push_back({.from = corner, .to = start});
      start = corner;
    }
    std::ranges::sort(edges_);
    return std::move(edges_);
  }

 private:
  bool tops_only_;
  Vector<Edge> edges_;
  Vector<Mark> marks_;
};

void add_square(const Traits& grid, Cell cell, EdgeSet& edges) {
  // Anticlockwise from the lower left corner, each with the neighbour beyond the side that it
  // opens.
  constexpr std::array<Cell, 4> corners{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
  constexpr std::array<Cell, 4> beyond{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const auto corner = [&](size_t i) {
    return Corner{(cell.column + corners[i % 4].column) * steps_per_cell,
                  -(cell.row + corners[i % 4].row) * steps_per_cell};
  };
  for (size_t i = 0; i < corners.size(); ++i) {
    const Cell next{.column = cell.column + beyond[i].column, .row = cell.row + beyond[i].row};
    if (tile_at(grid, next) != Tile::solid) edges.add(corner(i), corner(i + 1));
  }
}

void add_shapes(const Traits& grid, Cell cell, EdgeSet& edges) {
  const auto snapped = [&](Point point) {
    return Corner{static_cast<int64_t>(std::round(point.x / grid.cell * steps_per_cell)),
                  static_cast<int64_t>(std::round(point.y / grid.row_height() * steps_per_cell))};
  };
  for (const Outline& shape : cell_shapes(grid, cell)) {
    for (size_t i = 0; i < shape.size(); ++i) {
      edges.add(snapped(shape[i]), snapped(shape[(i + 1) % shape.size()]));
    }
  }
}

Vector<Edge> edges_of(const Traits& grid, CellRange cells, bool one_way) {
  EdgeSet set(one_way);
  for (Cell cell = cells.first; cell.row <= cells.last.row; ++cell.row) {
    for (cell.column = cells.first.column; cell.column <= cells.last.column; ++cell.column) {
      const uint32_t value = grid.cells[cell_index(grid, cell).value_or(0)];
      const Tile tile = tile_of(grid, value);
      if (tile == Tile::open || is_platform(grid, value) != one_way) continue;
      (tile == Tile::shaped ? add_shapes : add_square)(grid, cell, set);
    }
  }
  return set.finish();
}

/// A block's share of the plane, on each axis: from `low`, and up to but not including `high`.
struct Area {
  Corner low;
  Corner high;

  [[nodiscard]] bool holds(Corner corner, size_t axis) const {
    return corner[axis] >= low[axis] && corner[axis] < high[axis];
  }

  /// A slanted edge belongs whole to the block where it starts.
  [[nodiscard]] std::optional<Edge> part_of(Edge edge) const {
    if (edge.from[0] != edge.to[0] && edge.from[1] != edge.to[1]) {
      return holds(edge.from, 0) && holds(edge.from, 1) ? std::optional(edge) : std::nullopt;
    }
    const size_t axis = edge.from[1] == edge.to[1] ? 0 : 1;
    edge.from[axis] = std::clamp(edge.from[axis], low[axis], high[axis]);
    edge.to[axis] = std::clamp(edge.to[axis], low[axis], high[axis]);
    return holds(edge.from, 1 - axis) && edge.from != edge.to ? std::optional(edge) : std::nullopt;
  }
};

/// How many cells any shape reaches out of its own.
int overhang_of(const Traits& grid) {
  double most = 0;
  for (const TileShape& shape : grid.tile_shapes) {
    for (const Point corner : shape.corners) {
      most = std::max({most, -corner.x, corner.x - 1, corner.y, -1 - corner.y});
    }
  }
  return static_cast<int>(std::ceil(most));
}

Cell last_cell(const Traits& grid) {
  return {.column = static_cast<int>(grid.columns) - 1, .row = static_cast<int>(grid.rows) - 1};
}

/// The cells of the grid that are in a range, or within `margin` of it.
CellRange widened(const Traits& grid, CellRange cells, int margin) {
  const Cell last = last_cell(grid);
  return {.first = {.column = std::max(0, cells.first.column - margin),
                    .row = std::max(0, cells.first.row - margin)},
          .last = {.column = std::min(last.column, cells.last.column + margin),
                   .row = std::min(last.row, cells.last.row + margin)}};
}

}  // namespace

TileBlocks::TileBlocks(const Traits& grid) : grid_(&grid), margin_((2 * overhang_of(grid)) + 2) {
  // With blocks that grow with the margin, no cell is read more than a few times.
  side_ = std::max(block_side, 4 * margin_);
}

CellRange TileBlocks::all() const {
  const Cell last = last_cell(*grid_);
  return {.first = {}, .last = {.column = last.column / side_, .row = last.row / side_}};
}

CellRange TileBlocks::around(Cell cell) const {
  // A solid cell's borders depend on its neighbours too.
  const auto [first, last] = widened(*grid_, {.first = cell, .last = cell}, margin_ + 1);
  return {.first = {.column = first.column / side_, .row = first.row / side_},
          .last = {.column = last.column / side_, .row = last.row / side_}};
}

CellRange TileBlocks::reach(Cell block) const {
  const Cell first{.column = (block.column * side_) - margin_,
                   .row = (block.row * side_) - margin_};
  const int rest = side_ + (2 * margin_) - 1;
  return {.first = first, .last = {.column = first.column + rest, .row = first.row + rest}};
}

CellRange TileBlocks::window(Cell block) const { return widened(*grid_, reach(block), 0); }

Vector<Border> TileBlocks::borders(Cell block, bool one_way) const {
  const Traits& grid = *grid_;
  const Vector<Edge> onward = edges_of(grid, window(block), one_way);
  Vector<Edge> backward;
  for (const Edge& edge : onward) backward.push_back({.from = edge.to, .to = edge.from});
  std::ranges::sort(backward);

  // The outermost blocks also take what lies off the grid.
  constexpr int64_t far = std::numeric_limits<int64_t>::max();
  const int64_t length = side_ * steps_per_cell;
  const Cell last = all().last;
  const Area area{.low = {block.column == 0 ? -far : block.column * length,
                          block.row == last.row ? -far : -(block.row + 1) * length},
                  .high = {block.column == last.column ? far : (block.column + 1) * length,
                           block.row == 0 ? far : -block.row * length}};

  const auto point = [&](Corner corner) {
    return Point{.x = static_cast<double>(corner[0]) * grid.cell / steps_per_cell,
                 .y = static_cast<double>(corner[1]) * grid.row_height() / steps_per_cell};
  };
  // Where no edge goes on from a corner, as where a block cuts one, the border goes straight.
  const auto past = [&](const Vector<Edge>& edges, Corner from, Corner at) {
    const auto next = std::ranges::lower_bound(edges, at, {}, &Edge::from);
    const bool goes_on = next != edges.end() && next->from == at && next->to != from;
    return goes_on ? point(next->to) : point(at) + (point(at) - point(from));
  };
  Vector<Border> borders;
  for (const Edge& whole : onward) {
    const std::optional<Edge> part = area.part_of(whole);
    if (!part) continue;
    const auto [from, to] = *part;
    borders.push_back({past(backward, to, from), point(from), point(to), past(onward, from, to)});
  }
  return borders;
}

Steps shaped_steps(const Traits& grid, CellRange cells) {
  Steps steps;
  for (Cell cell = cells.first; cell.row <= cells.last.row; ++cell.row) {
    for (cell.column = cells.first.column; cell.column <= cells.last.column; ++cell.column) {
      const uint32_t value = grid.cells[cell_index(grid, cell).value_or(0)];
      for (const TileShape& shape : shapes_of(grid, value)) {
        steps += Cost::tile_corner.times(shape.corners);
      }
    }
  }
  return steps;
}

Steps shaped_steps(const Traits& grid) {
  return grid.tile_shapes.empty() ? Steps()
                                  : shaped_steps(grid, {.first = {}, .last = last_cell(grid)});
}

}  // namespace gg
