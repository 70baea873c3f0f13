#include "world/solver/clear_path.hpp"

#include <box2d/b2_distance.h>

#include <algorithm>
#include <array>
#include <span>

namespace gg {

bool stays_clear(const b2Fixture& mover, const b2Sweep& sweep, const b2Transform& start,
                 const b2Fixture& fixed, int32 child) {
  if (mover.GetType() == b2Shape::e_chain) return false;
  b2DistanceProxy moving;
  b2DistanceProxy still;
  moving.Set(mover.GetShape(), 0);
  still.Set(fixed.GetShape(), child);

  // Its corners at both ends of the step, as the fixed shape sees them.
  const b2Transform& ground = fixed.GetBody()->GetTransform();
  const b2Transform before = b2MulT(ground, start);
  const b2Transform after = b2MulT(ground, mover.GetBody()->GetTransform());
  std::array<b2Vec2, size_t{2} * b2_maxPolygonVertices> corners;  // NOLINT(*-member-init)
  size_t count = 0;
  float reach = 0;
  for (const b2Vec2& corner : std::span(moving.m_vertices, static_cast<size_t>(moving.m_count))) {
    corners[count++] = b2Mul(before, corner);
    corners[count++] = b2Mul(after, corner);
    reach = b2Max(reach, b2DistanceSquared(corner, sweep.localCenter));
  }

  // A corner that turns bulges from the straight line by at most r a^2 / 8.
  const float turned = sweep.a - sweep.a0;
  const float impact = b2Max(b2_linearSlop, moving.m_radius + still.m_radius - (3 * b2_linearSlop));
  const float needed = impact + (b2_linearSlop / 2) + (b2Sqrt(reach) * turned * turned / 8);
  const auto all_beyond = [&](b2Vec2 point, b2Vec2 outward) {
    const float least = needed * outward.Length();
    return std::all_of(corners.begin(), corners.begin() + count,
                       [&](b2Vec2 corner) { return b2Dot(corner - point, outward) > least; });
  };

  const b2Vec2* vertices = still.m_vertices;
  if (still.m_count == 1)
    return all_beyond(vertices[0], b2Mul(after, sweep.localCenter) - vertices[0]);
  for (int32 i = 0; i < still.m_count; ++i) {
    const b2Vec2 side = vertices[i + 1 < still.m_count ? i + 1 : 0] - vertices[i];
    if (all_beyond(vertices[i], b2Cross(side, 1))) return true;
    // A segment also has two ends.
    if (still.m_count == 2 && all_beyond(vertices[i], -side)) return true;
  }
  return false;
}

}  // namespace gg
