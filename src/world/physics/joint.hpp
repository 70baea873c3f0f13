#pragma once

#include <optional>

#include "world/pieces/piece.hpp"

class b2Joint;
class b2World;

namespace gg {

enum class JointKind : uint8_t { hinge, slider, wheel, rod, rope, weld };
inline constexpr std::array joint_names{"bisagra",   "deslizante", "rueda",
                                        "distancia", "cuerda",     "soldadura"};

/// runtime/api/uniones.d.ts gives the meanings and units. Points are in the world, as it was made.
struct JointSpec : JointSpecFields {
  JointKind kind = JointKind::hinge;
  Id a = 0;
  Id b = 0;
  Point anchor;
  Point anchor_b;
  Point axis;
};

/// The members of `JointSpecFields`. A `length` of 0 takes the distance between the anchors.
[[nodiscard]] Fields<JointSpec> joint_fields();

struct Joint {
  Id id = 0;
  /// The group that owns it, or 0.
  Id group = 0;
  JointSpec spec;
  b2Joint* link = nullptr;
  /// Until Box2D has solved a joint, the direction of its force is uninitialised memory.
  bool solved = false;

  /// Creates `link` between two checked bodies.
  void connect(b2World& physics, b2Body& a, b2Body& b);
  /// Hands the motor's settings in `spec` to `link`.
  void drive() const;
  /// Moves its anchor on one of its bodies with that body's shape.
  void mirror_anchor(const b2Body& body, Mirror mirror) const;
  [[nodiscard]] double position() const;
  /// Where it holds each of its pieces now.
  [[nodiscard]] std::array<Point, 2> ends() const;
  /// Newtons borne in the last step.
  [[nodiscard]] float force() const;
};

[[nodiscard]] Joint& joint_of(b2Joint& link);

}  // namespace gg
