#include "world/grids/tile_runs.hpp"

#include <algorithm>

namespace gg {
namespace {

using Kind = TileRun::Kind;

constexpr std::array kinds{Kind::bottom, Kind::right, Kind::top, Kind::left, Kind::platform};

bool is_upright(Kind kind) { return kind == Kind::right || kind == Kind::left; }

/// From a border's line of cells to the open one that it faces.
int outward(Kind kind) { return kind == Kind::bottom || kind == Kind::right ? 1 : -1; }

/// One row or column, as one kind of run sees it.
struct Line {
  const Traits* grid;
  Kind kind;
  int line;

  [[nodiscard]] Tile tile(int along, int aside = 0) const {
    return tile_at(*grid, is_upright(kind) ? Cell{.column = line + aside, .row = along}
                                           : Cell{.column = along, .row = line + aside});
  }

  [[nodiscard]] bool has(int along) const {
    if (kind == Kind::platform) return tile(along) == Tile::platform;
    return tile(along) == Tile::solid && tile(along, outward(kind)) != Tile::solid;
  }

  [[nodiscard]] TileRun run(int first, int last) const {
    const auto walled = [&](int along) {
      return kind != Kind::platform && tile(along) == Tile::solid;
    };
    return {.line = line,
            .first = first,
            .last = last,
            .kind = kind,
            .walled_first = walled(first - 1),
            .walled_last = walled(last + 1)};
  }
};

/// Looks again at one place of a line. The runs on either side are trusted for how far they reach.
void mend_line(const Line& line, int place, std::span<const TileRun> near, RunChanges& changes) {
  Vector<size_t> old;
  int first = place;
  int last = place;
  for (size_t i = 0; i < near.size(); ++i) {
    const TileRun& run = near[i];
    if (run.kind != line.kind || run.line != line.line) continue;
    if (run.last < place - 1 || run.first > place + 1) continue;
    old.push_back(i);
    first = std::min(first, run.first);
    last = std::max(last, run.last);
  }
  const auto want = [&](int from, int to) {
    if (from > to) return;
    const TileRun run = line.run(from, to);
    if (std::erase_if(old, [&](size_t i) { return near[i] == run; }) == 0)
      changes.added.push_back(run);
  };
  if (line.has(place)) {
    want(first, last);
  } else {
    want(first, place - 1);
    want(place + 1, last);
  }
  changes.removed.insert(changes.removed.end(), old.begin(), old.end());
}

}  // namespace

Vector<TileRun> all_runs(const Traits& grid) {
  Vector<TileRun> runs;
  for (const Kind kind : kinds) {
    if (kind == Kind::platform && grid.platforms.empty() && !is_filled(grid)) continue;
    const auto lines = static_cast<int>(is_upright(kind) ? grid.columns : grid.rows);
    const auto length = static_cast<int>(is_upright(kind) ? grid.rows : grid.columns);
    for (Line line{.grid = &grid, .kind = kind, .line = 0}; line.line < lines; ++line.line) {
      for (int along = 0; along < length; ++along) {
        const int first = along;
        while (line.has(along)) ++along;
        if (along > first) runs.push_back(line.run(first, along - 1));
      }
    }
  }
  return runs;
}

RunChanges mend_runs(const Traits& grid, Cell cell, std::span<const TileRun> near) {
  RunChanges changes;
  for (const Kind kind : kinds) {
    const int line = is_upright(kind) ? cell.column : cell.row;
    const int place = is_upright(kind) ? cell.row : cell.column;
    mend_line({.grid = &grid, .kind = kind, .line = line}, place, near, changes);
    if (kind == Kind::platform) continue;
    // The neighbour whose border faces this cell.
    mend_line({.grid = &grid, .kind = kind, .line = line - outward(kind)}, place, near, changes);
  }
  return changes;
}

std::array<Point, 4> border_points(const Traits& grid, const TileRun& run) {
  const int out = outward(run.kind);
  const int edge = run.line + (out > 0 ? 1 : 0);
  const auto corner = [&](int along, int across) {
    if (is_upright(run.kind)) std::swap(along, across);
    return Point{.x = along * grid.cell, .y = -across * grid.row_height()};
  };
  std::array points{corner(run.first, edge + (run.walled_first ? out : -out)),
                    corner(run.first, edge), corner(run.last + 1, edge),
                    corner(run.last + 1, edge + (run.walled_last ? out : -out))};
  if (run.kind == Kind::right || run.kind == Kind::top) std::ranges::reverse(points);
  return points;
}

}  // namespace gg
