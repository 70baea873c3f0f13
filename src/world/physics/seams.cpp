#include "world/physics/seams.hpp"

#include "world/physics/fixtures.hpp"
#include "world/physics/meeting.hpp"

namespace gg {
namespace {

/// Metres from the end of a side within which a contact is on its corner.
constexpr float corner_reach = 0.06F;
/// How far from the corner, along the side and out of it, the cover is looked for.
constexpr float probe_depth = 0.025F;

bool is_fixed_polygon(const b2Fixture& part) {
  return part.GetBody()->GetType() == b2_staticBody && part.GetType() == b2Shape::e_polygon;
}

/// The side that faces `normal`, or -1.
int32 side_facing(const b2PolygonShape& polygon, b2Vec2 normal) {
  for (int32 i = 0; i < polygon.m_count; ++i) {
    if (b2Dot(polygon.m_normals[i], normal) > 0.95F) return i;
  }
  return -1;
}

}  // namespace

bool is_on_seam(b2Contact& contact, Meter& meter) {
  const bool first = is_fixed_polygon(*contact.GetFixtureA());
  b2Fixture& fixed = *(first ? contact.GetFixtureA() : contact.GetFixtureB());
  b2Body& mover = *(first ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody();
  if (!is_fixed_polygon(fixed) || mover.GetContactCount() < 2) return false;

  b2WorldManifold manifold{};
  contact.GetWorldManifold(&manifold);
  const b2Transform& place = fixed.GetBody()->GetTransform();
  const auto& polygon = static_cast<const b2PolygonShape&>(*fixed.GetShape());
  const int32 side =
      side_facing(polygon, b2MulT(place.q, first ? manifold.normal : -manifold.normal));
  if (side < 0) return false;
  const b2Vec2 start = polygon.m_vertices[side];
  b2Vec2 along = polygon.m_vertices[(side + 1) % polygon.m_count] - start;
  const float length = along.Normalize();
  const int32 last = contact.GetManifold()->pointCount - 1;
  const float a = b2Dot(b2MulT(place, manifold.points[0]) - start, along);
  const float b = b2Dot(b2MulT(place, manifold.points[last]) - start, along);
  const bool at_start = b2Max(a, b) < b2Min(corner_reach, length / 2);
  if (!at_start && b2Min(a, b) < length - corner_reach) return false;

  const float inset = b2Min(probe_depth, length / 2);
  const b2Vec2 probe = b2Mul(place, start + ((at_start ? inset : length - inset) * along) +
                                        (probe_depth * polygon.m_normals[side]));
  meter.charge(Cost::node.times(mover.GetContactCount()));
  for (b2ContactEdge* edge = mover.GetContactList(); edge != nullptr; edge = edge->next) {
    b2Contact& other = *edge->contact;
    b2Fixture& cover =
        *(other.GetFixtureA()->GetBody() == &mover ? other.GetFixtureB() : other.GetFixtureA());
    if (&cover != &fixed && is_fixed_polygon(cover) && !is_sensed(other) && !is_one_way(cover) &&
        cover.TestPoint(probe)) {
      return true;
    }
  }
  return false;
}

}  // namespace gg
