#include <algorithm>

#include "levels/planning/side_lattice.hpp"

namespace gg::levels {
namespace {

using Kind = Stride::Kind;

/// Columns from a switch to the wall that makes it necessary.
constexpr int wall_distance = 2;
/// Least columns between two obstacles.
constexpr int obstacle_spacing = 5;

/// One column of the tunnel.
struct Column {
  /// The layer on which the route crosses it.
  int layer = 0;
  /// Its lowest and highest open rows.
  int low = 0;
  int high = 0;
  bool pit = false;
  /// Near a switch, both sides are level and safe.
  bool by_switch = false;
};

class SideGround {
 public:
  explicit SideGround(const SideLattice& lattice)
      : lattice_(lattice),
        recipe_(lattice.recipe),
        strides_(lattice.skeleton.strides),
        columns_(static_cast<size_t>(recipe_.size.width)) {
    level_.size = recipe_.size;
    level_.mechanic = recipe_.mechanic;
    level_.period = recipe_.period;
    level_.profile = recipe_.profile;
    level_.fill(Tile::solid);
  }

  Level build() {
    const Trail& end = lattice_.head;
    level_.start = strides_.front().from;
    level_.goal = footing(end.at, end.layer);
    for (int x = 1; x <= level_.start.x; ++x) column(x) = tunnel(level_.start, 0);
    for (const Stride& stride : strides_) shape(stride);
    column(end.at.x + 1) = tunnel(end.at, end.layer);
    for (const Stride& stride : strides_) give_headroom(stride);
    for (int x = 1; x < level_.size.width - 1; ++x) carve(x);
    for (size_t i = 0; i < strides_.size(); ++i) {
      if (strides_[i].kind == Kind::toggle) add_switch(i);
      if (strides_[i].kind == Kind::ride) add_platform(strides_[i]);
      if (strides_[i].kind == Kind::walk && level_.period > 1) add_obstacle(i);
    }
    return std::move(level_);
  }

 private:
  Column& column(int x) { return columns_[static_cast<size_t>(x)]; }
  [[nodiscard]] Column tunnel(Cell at, int layer) const {
    return {layer, at.y, at.y + lattice_.room() - 1};
  }
  /// The cell in which the hero stands.
  [[nodiscard]] Cell footing(Cell at, int layer) const {
    return {at.x, level_.up(layer) > 0 ? at.y : at.y + lattice_.room() - 1, 0};
  }
  [[nodiscard]] bool risks(const Stride& stride, int odds) const {
    const int hazard = recipe_.knobs_at(stride.from.x - level_.start.x, lattice_.length).hazard;
    return lattice_.noise.white(stride.from, channel::shape + 1, odds * int{whole}) < hazard;
  }

  void shape(const Stride& stride) {
    const bool toggles = stride.kind == Kind::toggle;
    const int layer = toggles ? 1 - stride.layer : stride.layer;
    for (int x = stride.from.x + 1; x <= stride.to.x; ++x) column(x) = tunnel(stride.to, layer);
    if (toggles) {
      for (int x = -1; x <= wall_distance; ++x) column(stride.from.x + x).by_switch = true;
    }
    if (stride.kind != Kind::leap && stride.kind != Kind::ride) return;
    const int pit_end = stride.to.x - SideLattice::landing - (stride.kind == Kind::leap ? 1 : 0);
    for (int x = stride.from.x + 1; x <= pit_end; ++x) {
      Column& pit = column(x);
      pit.pit = true;
      const Column before = tunnel(stride.from, layer);
      if (level_.up(layer) > 0) {
        pit.low = std::min(pit.low, before.low) - SideLattice::pit_depth;
      } else {
        pit.high = std::max(pit.high, before.high) + SideLattice::pit_depth;
      }
    }
  }

  /// Where the tunnel changes row, its far side clears both ends.
  void give_headroom(const Stride& stride) {
    if (stride.from.y == stride.to.y) return;
    for (int x = stride.from.x; x <= stride.to.x - SideLattice::landing + 1; ++x) {
      Column& widened = column(x);
      if (widened.by_switch) continue;
      if (level_.up(stride.layer) > 0) {
        const int top = std::max(stride.from.y, stride.to.y) + lattice_.room() - 1;
        widened.high = std::max(widened.high, top);
      } else {
        widened.low = std::min({widened.low, stride.from.y, stride.to.y});
      }
    }
  }

  void carve(int x) {
    const Column& here = column(x);
    const bool roofed = level_.mechanic == Mechanic::gravity;
    const int high = roofed ? here.high : level_.size.height - 1;
    const bool upright = level_.up(here.layer) > 0;
    for (int layer = 0; layer < level_.terrains(); ++layer) {
      // In the other world, the floor of this stretch is missing.
      const bool missing = level_.terrains() == 2 && layer != here.layer && !here.by_switch;
      const int low = missing && !here.pit ? here.low - SideLattice::pit_depth : here.low;
      for (int y = low; y <= high; ++y) level_.set({x, y, 0}, layer, Tile::open);
      if (here.pit || missing) level_.set({x, upright ? low : high, 0}, layer, Tile::hazard);
      if (roofed && !here.by_switch) level_.set({x, upright ? high : low, 0}, layer, Tile::hazard);
    }
  }

  void add_switch(size_t index) {
    const Stride& stride = strides_[index];
    const Cell at = footing(stride.from, stride.layer);
    for (int layer = 0; layer < level_.terrains(); ++layer) level_.set(at, layer, Tile::toggle);
    int height = level_.size.height - at.y;
    if (level_.mechanic == Mechanic::gravity) {
      // A long bed of spikes stops a hero as surely as a wall, and less kindly.
      size_t next = index + 1;
      while (next < strides_.size() && strides_[next].kind != Kind::toggle) ++next;
      const int bed = strides_[next - 1].to.x - at.x;
      if (bed >= (2 * level_.profile.reach) + 4 && risks(stride, 1)) return;
      height = level_.profile.jump + 1;
    }
    for (int i = 0; i < height; ++i) {
      level_.set(at + Cell{wall_distance, i * level_.up(stride.layer), 0}, stride.layer,
                 Tile::solid);
    }
  }

  void add_platform(const Stride& stride) {
    const int up = level_.up(stride.layer);
    const int pace = lattice_.rides.pace;
    const Cell step = stride.from.y == stride.to.y ? Cell{1, 0, 0} : Cell{0, up, 0};
    Mover platform = shuttle(footing(stride.from, stride.layer) + Cell{1, -up, 0}, step,
                             stride.cells, level_.period / pace, pace, stride.phase);
    platform.layer = stride.layer;
    platform.width = SideLattice::platform_width;
    level_.platforms.push_back(std::move(platform));
  }

  /// A ball that bobs over level ground, and is at its highest when the plan passes under it.
  void add_obstacle(size_t index) {
    const Stride& stride = strides_[index];
    const int x = stride.to.x;
    const bool level_ahead = index + 1 < strides_.size() && strides_[index + 1].kind == Kind::walk;
    if (!level_ahead || x < last_obstacle_ + obstacle_spacing || column(x + 1).by_switch) return;
    if (!risks(stride, 2)) return;
    last_obstacle_ = x;
    const int up = level_.up(stride.layer);
    const int pace = lattice_.rides.pace;
    const int entries = level_.period / pace / 2;
    const int cells = std::min(level_.profile.jump + 2, entries / 2);
    Mover obstacle = shuttle(footing(stride.to, stride.layer) + Cell{0, cells * up, 0}, {0, -up, 0},
                             cells, entries, pace, stride.tick + pace);
    obstacle.layer = stride.layer;
    level_.obstacles.push_back(std::move(obstacle));
  }

  const SideLattice& lattice_;
  const Recipe& recipe_;
  const Strides& strides_;
  Vector<Column> columns_;
  Level level_;
  int last_obstacle_ = 2;
};

}  // namespace

Level ground(const SideLattice& lattice) { return SideGround(lattice).build(); }

}  // namespace gg::levels
