// How the world moves in one frame.

#include <algorithm>
#include <cmath>

#include "world/physics/physics.hpp"
#include "world/pieces/animation.hpp"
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

/// A script may change the pace between this and the step. The clock then catches up with the
/// physics, or waits for it, so that the two do not drift apart with each pause.
void World::tick() {
  last_tick_ = pace;
  time_ = edition_->composed_features ? std::max(time_, stepped_ + pace) : time_ + pace;
}

void World::move_pieces() {
  for (Piece* piece : pieces_) {
    if (piece->animated) animate(*piece, time_in(piece->space));
    if (piece->body == nullptr || piece->parent != nullptr) {
      const double seconds = frame_seconds * (piece->space == Space::world ? pace : 1);
      for (size_t i = 0; i < 3; ++i) piece->drift[i] += piece->drift[i + 3] * seconds;
      if (piece->body != nullptr && !edition_->composed_features) carry(*piece);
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
  if (edition_->composed_features) {
    stepped_ += pace;
    time_ = std::max(time_, stepped_);
    for (Piece* child : carried_) steer(*child);
  }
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
    physics_->step(pace);
  }
  contacts_.settle();
  for (const Piece* piece : pieces_) {
    if (piece->body != nullptr && !is_finite(*piece->body)) return piece;
  }
  for (Piece* child : carried_) carry(*child);
  return nullptr;
}

}  // namespace gg
