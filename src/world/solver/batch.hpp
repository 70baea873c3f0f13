#pragma once

#include <box2d/box2d.h>

#include "world/solver/lanes.hpp"

namespace gg {

/// Four contacts that move no body in common, as the passes over velocities need them.
struct Batch {
  /// One direction at one point.
  struct Row {
    /// The torque of a unit push, on each body.
    lanes::Floats arm_a;
    lanes::Floats arm_b;
    lanes::Floats mass;
    lanes::Floats impulse;
  };
  struct Point {
    Row normal;
    Row tangent;
    /// The speed at which it should part.
    lanes::Floats bounce;
  };
  struct Weights {
    lanes::Floats inverse_mass;
    lanes::Floats inverse_moment;
  };
  struct Symmetric {
    lanes::Floats first;
    lanes::Floats across;
    lanes::Floats second;
  };

  lanes::Indices a;
  lanes::Indices b;
  /// The most that any lane has.
  int32_t point_count;
  Weights weights_a;
  Weights weights_b;
  /// From `a` to `b`.
  lanes::Vec normal;
  lanes::Floats friction;
  std::array<Point, 2> points;
  /// Lanes whose second point counts: it exists, and is not nearly the same as the first.
  lanes::Mask paired;
  /// How a push at each point changes the speed at each, and its inverse.
  Symmetric response;
  Symmetric block_mass;
};

/// The shapes of a batch. Vectors lie as they did when the step began, from each centre of mass.
struct Shapes {
  /// Null in an idle lane.
  std::array<b2Manifold*, lanes::width> manifolds;
  lanes::Indices islands;
  /// Lanes of two circles or corners, whose normal joins the two points.
  lanes::Mask round;
  lanes::Mask two_points;
  lanes::Vec on_a;
  std::array<lanes::Vec, 2> on_b;
  lanes::Floats radii;
  lanes::Floats angle_a;
  lanes::Floats angle_b;
};

}  // namespace gg
