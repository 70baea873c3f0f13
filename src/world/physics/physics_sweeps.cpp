// Box2D looks at sensors once a step, and so misses what crosses one between two looks.

#include <box2d/b2_distance.h>

#include <algorithm>

#include "world/physics/physics.hpp"

namespace gg {
namespace {

struct Nearby final : b2QueryCallback {
  bool ReportFixture(b2Fixture* fixture) override {
    if (fixture->GetBody() != body && (senses || fixture->IsSensor())) found.push_back(fixture);
    return true;
  }

  const b2Body* body = nullptr;
  bool senses = false;
  Vector<b2Fixture*> found;
};

/// How a body's way relates to another's fixture. One that it is in at either end is Box2D's to
/// report.
enum class Pass : uint8_t { clear, through, within };

Pass pass_of(const b2Fixture& own, const b2Transform& before, const b2Fixture& other, int32 child,
             float seconds) {
  const b2Transform& after = own.GetBody()->GetTransform();
  const b2Transform& other_after = other.GetBody()->GetTransform();
  const b2Vec2 other_way = seconds * other.GetBody()->GetLinearVelocity();
  const b2Transform other_before(other_after.p - other_way, other_after.q);
  if (b2TestOverlap(own.GetShape(), 0, other.GetShape(), child, before, other_before) ||
      b2TestOverlap(own.GetShape(), 0, other.GetShape(), child, after, other_after)) {
    return Pass::within;
  }
  b2ShapeCastInput cast;
  cast.proxyA.Set(other.GetShape(), child);
  cast.proxyB.Set(own.GetShape(), 0);
  cast.transformA = other_before;
  cast.transformB = before;
  cast.translationB = after.p - before.p - other_way;
  b2ShapeCastOutput hit{};
  return b2ShapeCast(&hit, &cast) ? Pass::through : Pass::clear;
}

}  // namespace

void Physics::sweep(b2Body& body, const b2Transform& before, float seconds) {
  const b2Vec2 way = body.GetPosition() - before.p;
  if (way == b2Vec2_zero || !way.IsValid()) return;
  const Piece& piece = piece_of(body);
  Vector<std::pair<Id, Pass>> passes;
  for (const b2Fixture* own = body.GetFixtureList(); own != nullptr; own = own->GetNext()) {
    b2AABB bounds{};
    b2AABB end{};
    own->GetShape()->ComputeAABB(&bounds, before, 0);
    own->GetShape()->ComputeAABB(&end, body.GetTransform(), 0);
    bounds.Combine(end);
    Nearby nearby;
    nearby.body = &body;
    nearby.senses = own->IsSensor();
    meter_->charge(Cost::node.times(QueryAABB(&nearby, bounds)));
    for (const b2Fixture* other : nearby.found) {
      const Piece& met = piece_of(*other->GetBody());
      // Two fast bodies would each report the other.
      if (other->GetBody()->IsBullet() && met.shape < Shape::line && met.id < piece.id &&
          other->GetBody()->GetLinearVelocity() != b2Vec2_zero) {
        continue;
      }
      if (!may_meet(piece, met)) continue;
      for (int32 child = 0; child < other->GetShape()->GetChildCount(); ++child) {
        meter_->charge(Cost::sweep);
        passes.emplace_back(met.id, pass_of(*own, before, *other, child, seconds));
      }
    }
  }
  // Of each piece's, the greatest counts.
  std::ranges::sort(passes, std::greater());
  Id last = 0;
  for (const auto& [id, pass] : passes) {
    if (std::exchange(last, id) == id || pass != Pass::through) continue;
    const Pair pair{.a = std::min(id, piece.id), .b = std::max(id, piece.id)};
    contacts_->note({.pair = pair, .begins = true, .sensed = true});
    contacts_->note({.pair = pair, .sensed = true});
  }
}

}  // namespace gg
