#include "world/tile_edges.hpp"

#include <algorithm>
#include <cmath>

namespace gg {
namespace {

/// Corners are snapped to this many steps of a cell, so that those of neighbours are equal.
constexpr int64_t steps_per_cell = 256;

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
  void add(Corner from, Corner to) {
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

}  // namespace

Vector<Border> shaped_borders(const Traits& grid) {
  EdgeSet set;
  size_t index = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column, ++index) {
      const Tile tile = tile_of(grid, grid.cells[index]);
      if (tile == Tile::solid) add_square(grid, {.column = column, .row = row}, set);
      if (tile == Tile::shaped && !is_platform(grid, grid.cells[index])) {
        add_shapes(grid, {.column = column, .row = row}, set);
      }
    }
  }
  const Vector<Edge> onward = set.finish();
  Vector<Edge> backward;
  for (const Edge& edge : onward) backward.push_back({.from = edge.to, .to = edge.from});
  std::ranges::sort(backward);

  const auto point = [&](Corner corner) {
    return Point{.x = static_cast<double>(corner[0]) * grid.cell / steps_per_cell,
                 .y = static_cast<double>(corner[1]) * grid.row_height() / steps_per_cell};
  };
  // Where no edge goes on from a corner, the border is taken to go straight.
  const auto past = [&](const Vector<Edge>& edges, Corner from, Corner at) {
    const auto next = std::ranges::lower_bound(edges, at, {}, &Edge::from);
    const bool goes_on = next != edges.end() && next->from == at && next->to != from;
    return goes_on ? point(next->to) : point(at) + (point(at) - point(from));
  };
  Vector<Border> borders;
  for (const auto& [from, to] : onward) {
    borders.push_back({past(backward, to, from), point(from), point(to), past(onward, from, to)});
  }
  return borders;
}

}  // namespace gg
