#include "world/contacts.hpp"

#include <algorithm>
#include <numeric>

#include "world/fixtures.hpp"

namespace gg {
namespace {

/// Cosine of the steepest slope that counts as a floor: a little over 45 degrees.
constexpr float floor_cosine = 0.7F;
/// Metres that a body may have sunk into a one-way platform and still be lifted onto it.
constexpr float ledge_depth = 0.1F;
/// Metres per second apart at which a body is leaving a surface, not resting on it.
constexpr float leaving_speed = 1;

/// Where two solid fixtures meet, seen from one of their bodies.
struct Meeting {
  b2Vec2 point;
  /// Away from that body.
  b2Vec2 normal;
  float closing_speed;
  float depth;
};

Meeting meeting(b2Contact& contact, const b2Body& from) {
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

bool is_sensed(b2Contact& contact) {
  return contact.GetFixtureA()->IsSensor() || contact.GetFixtureB()->IsSensor();
}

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

Contacts::Contacts(b2World& physics) : physics_(&physics) {
  physics.SetContactListener(this);
  physics.SetContactFilter(this);
}

bool Contacts::ShouldCollide(b2Fixture* a, b2Fixture* b) {
  if (physics_->GetContactCount() > limit::contacts) Arena::leave(Fatal::contacts);
  const Piece& first = piece_of(*a->GetBody());
  const Piece& second = piece_of(*b->GetBody());
  return accepts(first.traits(), second) && accepts(second.traits(), first);
}

void Contacts::BeginContact(b2Contact* contact) {
  if (one_way_body(*contact) == nullptr) set_touching(*contact, true);
}

void Contacts::EndContact(b2Contact* contact) { set_touching(*contact, false); }

void Contacts::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
  const b2Body* platform = one_way_body(*contact);
  if (platform == nullptr) return;
  const Meeting met = meeting(*contact, *platform);
  const bool on_top = b2Dot(met.normal, platform->GetTransform().q.GetYAxis()) > floor_cosine;
  const bool landing = met.depth < ledge_depth && met.closing_speed > -leaving_speed;
  const bool solid = on_top && (contact->userFlag || landing);
  contact->SetEnabled(solid);
  set_touching(*contact, solid);
}

void Contacts::set_touching(b2Contact& contact, bool touching) {
  if (contact.userFlag == touching) return;
  contact.userFlag = touching;
  const Piece* a = &piece_of(*contact.GetFixtureA()->GetBody());
  const Piece* b = &piece_of(*contact.GetFixtureB()->GetBody());
  if (a->id > b->id) std::swap(a, b);
  ContactEvent change{
      .pair = {.a = a->id, .b = b->id}, .begins = touching, .sensed = is_sensed(contact)};
  if (touching && !change.sensed) {
    const Meeting met = meeting(contact, *a->body);
    change.point = met.point;
    change.normal = met.normal;
    change.speed = b2Max(met.closing_speed, 0.0F);
  }
  changes_.push_back(change);
}

void Contacts::settle() {
  events_.clear();
  if (changes_.empty()) return;
  // No two keys are equal, so any sort gives this order. A stable one would allocate outside the
  // arena.
  order_.resize(changes_.size());
  std::iota(order_.begin(), order_.end(), 0U);
  std::sort(order_.begin(), order_.end(), [&](uint32_t left, uint32_t right) {
    return changes_[left].pair == changes_[right].pair ? left < right
                                                       : changes_[left].pair < changes_[right].pair;
  });
  merged_.clear();
  auto old = touches_.begin();
  for (auto next = order_.begin(); next != order_.end();) {
    Touch touch{.pair = changes_[*next].pair};
    while (old != touches_.end() && old->pair < touch.pair) merged_.push_back(*old++);
    if (old != touches_.end() && old->pair == touch.pair) touch = *old++;
    // A pair that was apart can only begin, so its first change describes the meeting.
    if (touch.fixtures == 0) events_.push_back(changes_[*next]);
    for (; next != order_.end() && changes_[*next].pair == touch.pair; ++next) {
      touch.fixtures += changes_[*next].begins ? 1 : -1;
    }
    if (touch.fixtures == 0) {
      events_.push_back({.pair = touch.pair});
    } else {
      merged_.push_back(touch);
    }
  }
  merged_.insert(merged_.end(), old, touches_.end());
  touches_.swap(merged_);
  changes_.clear();
}

Vector<Id> touching(const Piece& piece) {
  Vector<Id> ids;
  for (b2ContactEdge* edge = piece.body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->contact->userFlag) ids.push_back(piece_of(*edge->other).id);
  }
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

const Piece* ground_under(const Piece& piece) {
  b2Body& body = *piece.body;
  b2Vec2 down = body.GetWorld()->GetGravity();
  if (down.Normalize() == 0) down = {0, -1};
  if (body.GetGravityScale() < 0) down = -down;
  const Piece* ground = nullptr;
  float flattest = floor_cosine;
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    if (!edge->contact->userFlag || is_sensed(*edge->contact)) continue;
    const Meeting met = meeting(*edge->contact, body);
    const float flatness = b2Dot(met.normal, down);
    if (flatness > flattest && met.closing_speed > -leaving_speed) {
      flattest = flatness;
      ground = &piece_of(*edge->other);
    }
  }
  return ground;
}

}  // namespace gg
