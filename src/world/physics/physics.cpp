#include "world/physics/physics.hpp"

#include <algorithm>

#include "world/physics/fixtures.hpp"
#include "world/physics/meeting.hpp"
#include "world/physics/physics_units.hpp"
#include "world/physics/seams.hpp"
#include "world/pieces/family.hpp"
#include "world/solver/solver.hpp"

namespace gg {
namespace {

/// Box2D's recommended solver passes.
constexpr int velocity_passes = 8;
constexpr int position_passes = 3;
/// In the order of colours, a tall stack needs two more to settle as soon.
constexpr int coloured_velocity_passes = 10;
/// Metres within which two bullets get a contact.
constexpr float bullet_margin = 4 * b2_linearSlop;
/// Metres that a body may have sunk into a one-way platform and still be lifted onto it.
constexpr float ledge_depth = 0.1F;

const b2Body* one_way_body(b2Contact& contact) {
  if (is_sensed(contact)) return nullptr;
  if (is_one_way(*contact.GetFixtureA())) return contact.GetFixtureA()->GetBody();
  return is_one_way(*contact.GetFixtureB()) ? contact.GetFixtureB()->GetBody() : nullptr;
}

/// How far a circle or a polygon reaches from its body's centre of mass.
float reach(const b2Fixture& part) {
  const b2Vec2 centre = part.GetBody()->GetLocalCenter();
  const b2Shape& shape = *part.GetShape();
  if (shape.GetType() == b2Shape::e_circle) {
    return b2Distance(static_cast<const b2CircleShape&>(shape).m_p, centre) + shape.m_radius;
  }
  const auto& polygon = static_cast<const b2PolygonShape&>(shape);
  float farthest = 0;
  for (int32 i = 0; i < polygon.m_count; ++i) {
    farthest = b2Max(farthest, b2DistanceSquared(polygon.m_vertices[i], centre));
  }
  return b2Sqrt(farthest) + shape.m_radius;
}

/// Whether two bullets came near each other on their way here. Box2D pairs bodies after moving
/// them and before it looks for impacts, so for those that did it is not too late.
bool came_near(const b2Fixture& a, const b2Fixture& b) {
  b2AABB swept = a.GetAABB(0);
  swept.lowerBound -= {bullet_margin, bullet_margin};
  swept.upperBound += {bullet_margin, bullet_margin};
  if (!b2TestOverlap(swept, b.GetAABB(0))) return false;
  const b2Vec2 gap = b.GetBody()->GetWorldCenter() - a.GetBody()->GetWorldCenter();
  const b2Vec2 back =
      narrow(frame_seconds) * (a.GetBody()->GetLinearVelocity() - b.GetBody()->GetLinearVelocity());
  const float squared = back.LengthSquared();
  const float nearest = squared > b2_epsilon ? b2Clamp(-b2Dot(gap, back) / squared, 0.0F, 1.0F) : 0;
  return (gap + (nearest * back)).Length() <= reach(a) + reach(b) + bullet_margin;
}

}  // namespace

Physics::Physics(Point gravity, Contacts& contacts, Meter& meter, const Edition& edition)
    : b2World(narrow(gravity)), contacts_(&contacts), meter_(&meter), edition_(&edition) {
  contact_manager().m_broadPhase.m_meter = &meter;
  SetContactListener(this);
  SetContactFilter(this);
}

b2ContactManager& Physics::contact_manager() {
  // NOLINTNEXTLINE(*-const-cast): Box2D shows its contact manager only as const
  return const_cast<b2ContactManager&>(GetContactManager());
}

void Physics::step(double share) {
  const float seconds = narrow(frame_seconds * share);
  const float last_pace = std::exchange(pace_, edition_->composed_features ? narrow(share) : 1);
  Vector<std::pair<b2Body*, b2Transform>> fast;
  if (edition_->swept_sensors) {
    for (b2Body* body = GetBodyList(); body != nullptr; body = body->GetNext()) {
      if (body->IsBullet() && piece_of(*body).shape < Shape::line) {
        fast.emplace_back(body, body->GetTransform());
      }
    }
  }
  if (edition_->vector_solver) {
    Solver::step(*this, {.seconds = seconds,
                         .pace = pace_,
                         .pace_changed = pace_ != last_pace,
                         .velocity_passes = coloured_velocity_passes,
                         .position_passes = position_passes});
  } else {
    Step(seconds, velocity_passes, position_passes);
  }
  ++epoch_;
  for (const auto& [body, before] : fast) sweep(*body, before, seconds);
}

void Physics::find_contacts() {
  contact_manager().FindNewContacts();
  ++epoch_;
}

void Physics::find_touches(b2Body& body) {
  const int32 known = body.GetContactCount();
  find_contacts();
  // New contacts head a body's list.
  b2ContactEdge* edge = body.GetContactList();
  for (int32 i = known; i < body.GetContactCount(); ++i, edge = edge->next) {
    meter_->charge(Cost::touch);
    contact_manager().Update(edge->contact);
  }
}

void Physics::find_all_touches() {
  find_contacts();
  contact_manager().Collide();
}

void Physics::drop_contacts(b2Body& body) {
  meter_->charge(Cost::pair.times(body.GetContactCount()));
  while (body.GetContactList() != nullptr)
    contact_manager().Destroy(body.GetContactList()->contact);
}

void Physics::drop_family_contacts(const Piece& piece) {
  meter_->charge(Cost::pair.times(piece.body->GetContactCount()));
  for (const b2ContactEdge* next = piece.body->GetContactList(); next != nullptr;) {
    const b2ContactEdge& edge = *std::exchange(next, next->next);
    if (descends_from(piece, piece_of(*edge.other))) contact_manager().Destroy(edge.contact);
  }
}

void Physics::sort(Piece& piece) {
  if (kinds_.learn(piece.traits(), *meter_)) {
    for (const b2Body* body = GetBodyList(); body != nullptr; body = body->GetNext()) {
      set_kind(piece_of(*body));
    }
  } else {
    set_kind(piece);
  }
}

void Physics::set_kind(Piece& piece) {
  const std::optional<uint8_t> before = piece.kind;
  kinds_.sort(piece, *meter_);
  if (piece.kind != before) piece.body->SetKind(1U << piece.kind.value_or(Kinds::unknown));
}

void Physics::destroy_body(Piece& piece) {
  kinds_.forget(piece);
  drop_contacts(*piece.body);
  DestroyBody(piece.body);
}

uint32 Physics::Partners(const b2Body* body) {
  return kinds_.partners(piece_of(*body).kind.value_or(Kinds::unknown));
}

bool Physics::ShouldCollide(b2Fixture* a, b2Fixture* b) {
  if (GetContactCount() > limit::contacts) Arena::leave(Fatal::contacts);
  if (a->GetBody()->pairsLate && b->GetBody()->pairsLate && !came_near(*a, *b)) return false;
  return may_meet(piece_of(*a->GetBody()), piece_of(*b->GetBody()));
}

bool Physics::may_meet(const Piece& first, const Piece& second) {
  if (descends_from(first, second) || descends_from(second, first)) return false;
  Steps steps;
  const bool both = first.accepts(second, steps) && second.accepts(first, steps);
  meter_->charge(steps);
  return both;
}

void Physics::BeginContact(b2Contact* contact) {
  if (one_way_body(*contact) == nullptr) set_touching(*contact, true);
}

void Physics::EndContact(b2Contact* contact) { set_touching(*contact, false); }

void Physics::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
  const b2Body* platform = one_way_body(*contact);
  if (platform == nullptr) {
    if (edition_->no_seams && is_on_seam(*contact, *meter_)) contact->SetEnabled(false);
    return;
  }
  const Meeting met = meeting(*contact, *platform);
  const b2Vec2 up = platform->GetTransform().q.GetYAxis();
  const bool on_top = b2Dot(met.normal, piece_of(*platform).mirror.y ? -up : up) > floor_cosine;
  const bool landing = met.depth < ledge_depth && met.closing_speed > -leaving_speed;
  const bool solid = on_top && (contact->userFlag || landing);
  contact->SetEnabled(solid);
  set_touching(*contact, solid);
}

void Physics::set_touching(b2Contact& contact, bool touching) {
  if (contact.userFlag == touching) return;
  contact.userFlag = touching;
  const Piece* a = &piece_of(*contact.GetFixtureA()->GetBody());
  const Piece* b = &piece_of(*contact.GetFixtureB()->GetBody());
  if (a->id > b->id) std::swap(a, b);
  ContactEvent change{
      .pair = {.a = a->id, .b = b->id}, .begins = touching, .sensed = is_sensed(contact)};
  if (touching && !change.sensed) {
    const Meeting met = meeting(contact, *a->body);
    change.point = {.x = met.point.x, .y = met.point.y};
    change.normal = {.x = met.normal.x, .y = met.normal.y};
    change.speed = b2Max(met.closing_speed, 0.0F);
  }
  contacts_->note(change);
}

}  // namespace gg
