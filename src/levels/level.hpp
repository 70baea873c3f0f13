#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/arena_containers.hpp"
#include "base/limits.hpp"

namespace gg::levels {

/// y is up.
struct Cell {
  int x = 0;
  int y = 0;
  int z = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Cell operator*(Cell a, int n) { return {a.x * n, a.y * n, a.z * n}; }
};

/// Opposite directions differ in the last bit of their index.
inline constexpr Cell directions[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                      {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};

[[nodiscard]] inline int manhattan(Cell a, Cell b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

struct Size {
  int width = 0;
  int height = 0;
  int depth = 1;

  [[nodiscard]] bool side_view() const { return depth == 1; }
  [[nodiscard]] int cells() const { return width * height * depth; }
  [[nodiscard]] int index(Cell c) const { return (((c.z * height) + c.y) * width) + c.x; }
  [[nodiscard]] bool holds(Cell c) const {
    return c.x >= 0 && c.y >= 0 && c.z >= 0 && c.x < width && c.y < height && c.z < depth;
  }
};

/// Each value is the character that stands for it in a level file.
enum class Tile : char {
  open = '.',
  solid = '#',
  /// Open, and the only place where the layer can change.
  toggle = 'o',
  /// Spikes in a side view. In 3D, a void that only a platform crosses.
  hazard = '^',
};

/// What the second layer means.
enum class Mechanic : uint8_t {
  none,
  /// The same terrain, with gravity pointing up. Side view only.
  gravity,
  /// Another terrain.
  worlds,
};

/// How the hero of a side view moves.
struct Profile {
  /// Frames to walk one cell, which is also the length of a tick.
  int tick_frames = 10;
  /// Cells that a jump climbs.
  int jump = 2;
  /// Cells that a jump advances over level ground.
  int reach = 4;

  /// Cells a second.
  [[nodiscard]] double speed() const { return double{limit::frames_per_second} / tick_frames; }
  [[nodiscard]] int air_frames() const { return reach * tick_frames; }
};

/// A platform or an obstacle. It is at `track[i]` at tick `i * pace`, and then starts over.
struct Mover {
  Vector<Cell> track;
  int layer = 0;
  int pace = 1;
  /// Cells that it covers, from its track toward +x.
  int width = 1;

  /// The last cell of the track that it has reached by `tick`.
  [[nodiscard]] Cell at(int tick) const {
    return track[static_cast<size_t>(tick / pace) % track.size()];
  }
  [[nodiscard]] Cell heading(int tick) const { return at(tick + pace) - at(tick); }
};

struct Level {
  Size size;
  Mechanic mechanic = Mechanic::none;
  /// Ticks after which every mover is back where it began.
  int period = 1;
  Profile profile;
  /// The hero starts on layer 0 at tick 0. The goal counts on any layer.
  Cell start;
  Cell goal;
  /// One terrain after another.
  Vector<Tile> tiles;
  Vector<Mover> platforms;
  Vector<Mover> obstacles;

  [[nodiscard]] int layers() const { return mechanic == Mechanic::none ? 1 : 2; }
  [[nodiscard]] int terrains() const { return mechanic == Mechanic::worlds ? 2 : 1; }
  /// +1 or -1: the y direction against gravity.
  [[nodiscard]] int up(int layer) const {
    return mechanic == Mechanic::gravity && layer == 1 ? -1 : 1;
  }
  [[nodiscard]] size_t slot(Cell c, int layer) const {
    const int terrain = mechanic == Mechanic::worlds ? layer : 0;
    const int index = (terrain * size.cells()) + size.index(c);
    return static_cast<size_t>(index);
  }
  /// Nobody survives outside the level, and there is nothing to stand on.
  [[nodiscard]] Tile tile(Cell c, int layer) const {
    return size.holds(c) ? tiles[slot(c, layer)] : Tile::hazard;
  }
  [[nodiscard]] bool passable(Cell c, int layer) const {
    const Tile found = tile(c, layer);
    return found == Tile::open || found == Tile::toggle;
  }
  void set(Cell c, int layer, Tile value) { tiles[slot(c, layer)] = value; }
  void fill(Tile value) {
    const int count = size.cells() * terrains();
    tiles.assign(static_cast<size_t>(count), value);
  }
};

/// Metrics are whole numbers of this many parts, so that no engine can round them its own way.
inline constexpr int64_t whole = 10000;

[[nodiscard]] inline int share(int64_t part, int64_t total) {
  return total == 0 ? 0 : static_cast<int>(((part * whole) + (total / 2)) / total);
}

template <class T>
[[nodiscard]] int count_of(const Vector<T>& items) {
  return static_cast<int>(items.size());
}

}  // namespace gg::levels
