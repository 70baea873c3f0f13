#pragma once

#include <cstdint>

#include "levels/level.hpp"

namespace gg::levels {

/// One piece of a planned route, before there is any terrain.
struct Stride {
  enum class Kind : uint8_t { walk, step, leap, toggle, ride };

  Kind kind = Kind::walk;
  Cell from;
  Cell to;
  /// Cells that it counts toward the length of the route.
  int length = 1;
  int ticks = 1;
  /// What the noise field asks for each of those ticks, up to about Noise::range.
  int cost = 0;
  /// For a ride: the cells that the platform travels, and the tick of the period at which it
  /// leaves.
  int cells = 0;
  int phase = 0;
  /// When it begins and on which layer, once it is part of a route.
  int tick = 0;
  int layer = 0;
};

/// Where a route has got to, and what it remembers of the way.
struct Trail {
  static constexpr int never = -1000000;

  Cell at;
  int layer = 0;
  int tick = 0;
  int travelled = 0;
  /// `travelled` at the last switch.
  int last_toggle = 0;
  /// `tick` at the end of the last ride.
  int last_arrival = never;
  /// Ticks of riding that the knobs are still owed, in parts of `whole`.
  int64_t debt = 0;
};

using Strides = Vector<Stride>;

struct Skeleton {
  Strides strides;
  /// A second way between two cells of the first, or nothing.
  Strides detour;
};

}  // namespace gg::levels
