#include "world/physics.hpp"

#include <algorithm>

#include "world/fixtures.hpp"
#include "world/meeting.hpp"
#include "world/physics_units.hpp"

namespace gg {
namespace {

/// Metres that a body may have sunk into a one-way platform and still be lifted onto it.
constexpr float ledge_depth = 0.1F;

const b2Body* one_way_body(b2Contact& contact) {
  if (is_sensed(contact)) return nullptr;
  if (is_one_way(*contact.GetFixtureA())) return contact.GetFixtureA()->GetBody();
  return is_one_way(*contact.GetFixtureB()) ? contact.GetFixtureB()->GetBody() : nullptr;
}

bool accepts(const Traits& filter, const Piece& other) {
  const auto names_it = [&](const Strings& labels) {
    return std::any_of(labels.begin(), labels.end(),
                       [&](const String& label) { return other.is(label); });
  };
  return (filter.collides_with.empty() || names_it(filter.collides_with)) &&
         !names_it(filter.ignores);
}

}  // namespace

Physics::Physics(Point gravity, Contacts& contacts)
    : b2World(narrow(gravity)), contacts_(&contacts) {
  SetContactListener(this);
  SetContactFilter(this);
}

b2ContactManager& Physics::contact_manager() {
  // NOLINTNEXTLINE(*-const-cast): Box2D shows its contact manager only as const
  return const_cast<b2ContactManager&>(GetContactManager());
}

bool Physics::ShouldCollide(b2Fixture* a, b2Fixture* b) {
  if (GetContactCount() > limit::contacts) Arena::leave(Fatal::contacts);
  const Piece& first = piece_of(*a->GetBody());
  const Piece& second = piece_of(*b->GetBody());
  return accepts(first.traits(), second) && accepts(second.traits(), first);
}

void Physics::BeginContact(b2Contact* contact) {
  if (one_way_body(*contact) == nullptr) set_touching(*contact, true);
}

void Physics::EndContact(b2Contact* contact) { set_touching(*contact, false); }

void Physics::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
  const b2Body* platform = one_way_body(*contact);
  if (platform == nullptr) return;
  const Meeting met = meeting(*contact, *platform);
  const bool on_top = b2Dot(met.normal, platform->GetTransform().q.GetYAxis()) > floor_cosine;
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
