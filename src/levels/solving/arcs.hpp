#pragma once

#include "levels/level.hpp"
#include "levels/solving/rules.hpp"

namespace gg::levels {

/// Cells that the hero may fall in one move. Beyond it the physics' speed limit could bend an arc.
inline constexpr int longest_fall = 24;

/// A cell that the hero's box, with its margin, enters. `rise` counts against gravity.
struct Sweep {
  int ahead = 0;
  int rise = 0;
  int first_tick = 0;
  int last_tick = 0;
  /// Above 0 where the hero comes squarely down on this cell: if it is a floor, the move ends on
  /// top of it after this many ticks.
  int landing_ticks = 0;
};

/// The flight that one input sequence gives, toward +x, as the cells it enters in order.
struct Arc {
  Keys keys;
  Vector<Sweep> sweeps;
};

/// Every flight of a profile. They are traced frame by frame with the physics' own integrator
/// (semi-implicit Euler) in whole numbers, for a hero 0.6 cells wide and 0.8 tall. The margin is
/// 0.1 cells all round and two frames either way.
struct Arcs {
  explicit Arcs(const Profile& profile);

  Vector<Arc> jumps;
  /// Walking off a ledge.
  Arc drop;
  /// The fall that follows a change of layer.
  Arc toggle;
};

}  // namespace gg::levels
