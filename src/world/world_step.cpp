// How the world moves in one frame.

#include <cmath>

#include "world/animation.hpp"
#include "world/physics.hpp"
#include "world/physics_units.hpp"
#include "world/world.hpp"

namespace gg {
namespace {

/// Box2D puts a slow body to sleep and stops it, but a kinematic one must keep the pace it was
/// given.
void keep_moving(b2Body& body) {
  if (body.GetType() != b2_kinematicBody) return;
  if (body.GetLinearVelocity() != b2Vec2_zero || body.GetAngularVelocity() != 0) {
    body.SetAwake(true);
  }
}

bool is_finite(const b2Body& body) {
  const b2Vec2 sum = body.GetPosition() + body.GetLinearVelocity();
  return std::isfinite(sum.x + sum.y + body.GetAngle() + body.GetAngularVelocity());
}

}  // namespace

/// Puts a child's body where its parents have taken it.
void World::carry(Piece& child) {
  for (const Piece* above = child.parent; above != nullptr; above = above->parent) {
    meter_.charge(Cost::carrying_parent);
  }
  const Pose pose = child.pose();
  const auto bounded = [](double value) {
    return narrow(std::isnan(value) ? 0 : std::clamp(value, -limit::coordinate, limit::coordinate));
  };
  const b2Vec2 at(bounded(pose.at.x), bounded(pose.at.y));
  if (at == child.body->GetPosition() && bounded(pose.angle) == child.body->GetAngle()) return;
  child.body->SetTransform(at, bounded(pose.angle));
  wake_around(child);
}

void World::move_pieces() {
  for (Piece* piece : pieces_) {
    if (piece->animated) animate(*piece, time_in(piece->space));
    if (piece->body == nullptr || piece->parent != nullptr) {
      const double seconds = frame_seconds * (piece->space == Space::world ? pace : 1);
      for (size_t i = 0; i < 3; ++i) piece->drift[i] += piece->drift[i + 3] * seconds;
      if (piece->body != nullptr) carry(*piece);
      continue;
    }
    keep_moving(*piece->body);
    if (piece->push == Push{}) continue;
    // While the world stands still, forces would pile up.
    if (pace > 0) {
      piece->body->ApplyForceToCenter({piece->push.x, piece->push.y}, true);
      piece->body->ApplyTorque(piece->push.torque, true);
    }
    piece->push = {};
  }
}

const Piece* World::step() {
  if (edition_->charge_world_work) meter_.allow(limit::frame_operations);
  refresh();
  move_pieces();
  if (pace > 0) {
    for (Joint* joint : joints_) {
      b2Body& a = *joint->link->GetBodyA();
      b2Body& b = *joint->link->GetBodyB();
      if (edition_->waking_motors && joint->spec.motor_force > 0 && joint->spec.motor_speed != 0) {
        a.SetAwake(true);
        b.SetAwake(true);
      }
      joint->solved = joint->solved || a.IsAwake() || b.IsAwake();
    }
    physics_->step(narrow(frame_seconds * pace));
  }
  contacts_.settle();
  for (const Piece* piece : pieces_) {
    if (piece->body != nullptr && !is_finite(*piece->body)) return piece;
  }
  for (Piece* piece : pieces_) {
    if (piece->parent != nullptr && piece->body != nullptr) carry(*piece);
  }
  return nullptr;
}

}  // namespace gg
