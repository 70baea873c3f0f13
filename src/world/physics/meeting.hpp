#pragma once

#include <box2d/box2d.h>

namespace gg {

/// Cosine of the steepest slope that counts as a floor: a little over 45 degrees.
inline constexpr float floor_cosine = 0.7F;
/// Metres per second apart at which a body is leaving a surface, not resting on it.
inline constexpr float leaving_speed = 1;

/// Where two solid fixtures meet, seen from one of their bodies.
struct Meeting {
  b2Vec2 point;
  /// Away from that body.
  b2Vec2 normal;
  float closing_speed;
  float depth;
};

[[nodiscard]] inline Meeting meeting(b2Contact& contact, const b2Body& from) {
  const b2Body& a = *contact.GetFixtureA()->GetBody();
  const b2Body& b = *contact.GetFixtureB()->GetBody();
  b2WorldManifold manifold{};
  contact.GetWorldManifold(&manifold);
  const int last = contact.GetManifold()->pointCount > 1 ? 1 : 0;
  const b2Vec2 point = 0.5F * (manifold.points[0] + manifold.points[last]);
  const b2Vec2 closing =
      a.GetLinearVelocityFromWorldPoint(point) - b.GetLinearVelocityFromWorldPoint(point);
  return {.point = point,
          .normal = &from == &a ? manifold.normal : -manifold.normal,
          .closing_speed = b2Dot(closing, manifold.normal),
          .depth = -b2Min(manifold.separations[0], manifold.separations[last])};
}

[[nodiscard]] inline bool is_sensed(b2Contact& contact) {
  return contact.GetFixtureA()->IsSensor() || contact.GetFixtureB()->IsSensor();
}

}  // namespace gg
