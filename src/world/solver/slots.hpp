#pragma once

#include <box2d/box2d.h>

#include "world/solver/scratch.hpp"

namespace gg {

/// The bodies of one step, by their `m_islandIndex`, as records of four floats that the lanes can
/// gather. Slot 0 is a fixed body that idle lanes push against.
struct Slots {
  /// How a body stood as the step began.
  struct Stance {
    float cosine;
    float sine;
    b2Vec2 local_centre;
  };
  struct Inertia {
    float inverse_mass;
    float inverse_moment;
    b2Vec2 unused;
  };

  explicit Slots(int32_t count)
      : positions(count), velocities(count), stances(count), inertias(count) {}

  Scratch<b2Position> positions;
  Scratch<b2Velocity> velocities;
  Scratch<Stance> stances;
  Scratch<Inertia> inertias;
};

/// A contact that pushes, between two slots. If its normal is that of a face, the face is `a`'s.
struct Link {
  b2Contact* contact;
  int32_t a;
  int32_t b;
  int32_t island;
  /// Which of the two it cannot move. At most one.
  bool a_fixed;
  bool b_fixed;
  bool two_points;
};

}  // namespace gg
