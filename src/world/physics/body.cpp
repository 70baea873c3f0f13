#include "world/physics/body.hpp"

#include <algorithm>

#include "world/physics/meeting.hpp"
#include "world/physics/physics_units.hpp"

namespace gg {
namespace {

bool touches(const b2ContactEdge& edge) {
  return edge.contact->userFlag && !piece_of(*edge.other).withdrawn;
}

}  // namespace

BodyState body_state(const Piece& piece) {
  const b2Body& body = *piece.body;
  return {.kind = static_cast<BodyKind>(body.GetType()),
          .awake = body.IsAwake(),
          .x = body.GetPosition().x,
          .y = body.GetPosition().y,
          .angle = body.GetAngle(),
          .vx = body.GetLinearVelocity().x,
          .vy = body.GetLinearVelocity().y,
          .spin = body.GetAngularVelocity(),
          .rest = body.GetSleepTime()};
}

double mass_of(const Piece& piece) { return piece.body->GetMass(); }

Point origin_velocity(const Piece& piece) {
  return widen(piece.body->GetLinearVelocityFromLocalPoint(b2Vec2_zero));
}

void apply_impulse(Piece& piece, Point impulse, std::optional<Point> at) {
  b2Body& body = *piece.body;
  body.ApplyLinearImpulse(narrow(impulse), at ? narrow(*at) : body.GetWorldCenter(), true);
}

void apply_force(Piece& piece, Point force, std::optional<Point> at) {
  const b2Vec2 amount = narrow(force);
  const b2Vec2 centre = piece.body->GetWorldCenter();
  piece.push.x += amount.x;
  piece.push.y += amount.y;
  piece.push.torque += b2Cross((at ? narrow(*at) : centre) - centre, amount);
}

void set_awake(Piece& piece, bool awake) { piece.body->SetAwake(awake); }

int contact_count(const Piece& piece) { return piece.body->GetContactCount(); }

Vector<Id> touching(const Piece& piece) {
  Vector<Id> ids;
  for (b2ContactEdge* edge = piece.body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (touches(*edge)) ids.push_back(piece_of(*edge->other).id);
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
    if (!touches(*edge) || is_sensed(*edge->contact)) continue;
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
