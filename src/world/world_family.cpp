// How the world keeps the bodies of children in step with their parents.

#include <cmath>

#include "world/misuse.hpp"
#include "world/physics/fixtures.hpp"
#include "world/physics/physics.hpp"
#include "world/physics/physics_units.hpp"
#include "world/pieces/family.hpp"
#include "world/world.hpp"

namespace gg {
namespace {

/// Scales multiply down a family, so no range of the API bounds what comes of them.
float bounded(double value, double most) {
  return narrow(std::isnan(value) ? 0 : std::clamp(value, -most, most));
}

b2Vec2 bounded(Point point, double most) {
  return {bounded(point.x, most), bounded(point.y, most)};
}

void charge_parents(Meter& meter, const Piece& piece) {
  for (const Piece* above = piece.parent; above != nullptr; above = above->parent) {
    meter.charge(Cost::carrying_parent);
  }
}

}  // namespace

template <class Visit>
void World::for_each_body(Piece& piece, Visit visit) {
  meter_.charge(Cost::node);
  if (piece.body != nullptr) visit(piece);
  for (Piece* child : piece.children) for_each_body(*child, visit);
}

void World::set_parent(Piece& piece, Piece* parent) {
  if (parent == piece.parent) return;
  carry_left_children();
  Pose pose = piece.pose();
  if (parent != nullptr) {
    if (descends_from(*parent, piece)) throw Misuse(slip::own_parent);
    Steps steps;
    check_parent(*parent, piece.space, piece.body_kind(), generations_below(piece, steps));
    meter_.charge(steps);
    pose = pose_within(*parent, pose);
    parent->children.add(piece.id, &piece);
  }
  if (piece.parent != nullptr) piece.parent->children.remove(piece.id);
  piece.parent = parent;
  piece.drift = {pose.at.x, pose.at.y, pose.angle};
  if (piece.body != nullptr) {
    carried_.remove(piece.id);
    if (parent != nullptr) carried_.add(piece.id, &piece);
    piece.body->SetLinearVelocity(b2Vec2_zero);
    piece.body->SetAngularVelocity(0);
  }
  if (edition_->composed_features) {
    for_each_body(piece, [&](Piece& member) {
      physics_->drop_family_contacts(member);
      carry(member);
      refilter(member);
    });
  } else if (piece.body != nullptr) {
    refilter(piece);
  }
}

/// They follow at the next `refresh`, so that a move, a turn and a flip together are one jump.
void World::leave_children(Piece& piece) {
  if (!edition_->composed_features || carried_.empty()) return;
  if (!std::exchange(piece.left_children, true)) leavers_.push_back(piece.id);
}

void World::carry_left_children() {
  for (const Id id : leavers_) {
    Piece* parent = pieces_.find(id);
    if (parent == nullptr) continue;
    parent->left_children = false;
    for (Piece* child : parent->children) for_each_body(*child, [&](Piece& one) { carry(one); });
  }
  leavers_.clear();
}

/// Puts a child's body where its parents have taken it, and the way round that they show it.
void World::carry(Piece& child) {
  charge_parents(meter_, child);
  const Placement placed = placement_of(child);
  b2Body& body = *child.body;
  const b2Vec2 at = bounded(placed.pose.at, limit::coordinate);
  const float angle = bounded(placed.pose.angle, limit::coordinate);
  if (at != body.GetPosition() || angle != body.GetAngle()) {
    body.SetTransform(at, angle);
    wake_around(child);
  }
  if (child.takes_scale) mirror(child, Mirror::of(placed.outer_scale));
}

void World::mirror(Piece& child, Mirror mirror) {
  const Mirror before = std::exchange(child.mirror, mirror);
  if (before == mirror) return;
  b2Body& body = *child.body;
  meter_.charge(Cost::node.times(body.GetJointCount()));
  for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
    joint_of(*edge->joint)
        .mirror_anchor(body, {.x = before.x != mirror.x, .y = before.y != mirror.y});
  }
  // The simpler shapes are their own mirror images.
  if (child.shape < Shape::polygon) return wake_around(child);
  meter_.charge(Cost::refit + cost_for(Cost::rebuild, child));
  rebuild(child);
}

/// Gives a child's body the velocity that its family gives the child. It then strikes, drags and
/// sweeps as any kinematic body does, and `carry` mends what the step did not foresee.
void World::steer(Piece& child) {
  charge_parents(meter_, child);
  const auto [linear, spin] = velocity_of(child);
  child.body->SetLinearVelocity(bounded(linear, limit::speed));
  child.body->SetAngularVelocity(bounded(spin, limit::speed));
  child.push = {};
}

}  // namespace gg
