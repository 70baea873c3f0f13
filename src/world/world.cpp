#include "world/world.hpp"

#include <algorithm>

#include "world/misuse.hpp"
#include "world/physics/fixtures.hpp"
#include "world/physics/physics.hpp"
#include "world/physics/physics_units.hpp"
#include "world/pieces/family.hpp"

namespace gg {
namespace {

void check_room(size_t count, size_t most, const Wording& too_many) {
  if (count < most) return;
  throw Misuse(too_many, {{"maximo", most}});
}

void apply_material(b2Body& body, const Traits& traits) {
  for (b2Fixture* part = body.GetFixtureList(); part != nullptr; part = part->GetNext()) {
    if (part->GetDensity() > 0) part->SetDensity(narrow(traits.density));
    part->SetFriction(narrow(traits.friction));
    part->SetRestitution(narrow(traits.bounce));
    part->SetRestitutionThreshold(narrow(traits.bounce_threshold));
  }
  body.ResetMassData();
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    edge->contact->ResetFriction();
    edge->contact->ResetRestitution();
    edge->contact->ResetRestitutionThreshold();
  }
}

struct Waker final : b2QueryCallback {
  bool ReportFixture(b2Fixture* fixture) override {
    fixture->GetBody()->SetAwake(true);
    ++found;
    return true;
  }

  int found = 0;
};

}  // namespace

World::World(const Frame& frame, const Edition& edition)
    : frame_(&frame),
      edition_(&edition),
      physics_(Arena::make<Physics>(gravity_, contacts_, meter_, edition)) {
  if (edition.charge_world_work) meter_.allow(limit::start_operations);
}

Piece& World::create(PieceSpec spec) {
  check_room(pieces_.size() - withdrawn_.size(), limit::pieces, slip::too_many_pieces);
  if (spec.body != BodyKind::none) check_body(spec.shape, spec.traits, spec.body);
  if (spec.parent != nullptr) check_parent(*spec.parent, spec.space, spec.body, 0);
  Piece& piece = pieces_.add(
      Arena::make<Piece>(++last_piece_id_, spec.space, spec.shape, std::move(spec.traits)));
  peak_pieces_ = std::max(peak_pieces_, pieces_.size() - withdrawn_.size());
  piece.birth_frame = piece.cut_frame = *frame_;
  piece.parent = spec.parent;
  piece.takes_scale = edition_->composed_features;
  if (piece.parent != nullptr) piece.parent->children.add(piece.id, &piece);
  if (piece.shape == Shape::button) ++button_count_;
  if (piece.shape == Shape::grid) piece.digest_cells();
  if (edition_->charge_world_work) labels_.update(piece, meter_);
  if (spec.body == BodyKind::none || piece.parent != nullptr) piece.drift = spec.motion;
  if (spec.body == BodyKind::none) return piece;
  if (piece.parent != nullptr) {
    const Placement placed = placement_of(piece);
    spec.motion = {placed.pose.at.x, placed.pose.at.y, placed.pose.angle};
    if (piece.takes_scale) piece.mirror = Mirror::of(placed.outer_scale);
    carried_.add(piece.id, &piece);
  }
  const auto [x, y, angle, vx, vy, spin] = spec.motion;
  b2BodyDef body;
  body.type = static_cast<b2BodyType>(spec.body);
  body.position.Set(narrow(x), narrow(y));
  body.angle = narrow(angle);
  body.userData.pointer = reinterpret_cast<uintptr_t>(&piece);
  piece.body = physics_->CreateBody(&body);
  apply_body_traits(piece);
  if (piece.shape == Shape::grid) tile_maps_.push_back(&piece);
  refit(piece, Refit::fixtures);
  piece.body->SetLinearVelocity({narrow(vx), narrow(vy)});
  piece.body->SetAngularVelocity(narrow(spin));
  return piece;
}

void World::withdraw(Piece& piece) {
  withdrawn_.push_back(piece.id);
  piece.withdrawn = true;
  if (piece.body != nullptr) remove_joints(piece);
}

void World::remove_joints(Piece& piece) {
  while (piece.body->GetJointList() != nullptr) {
    Joint& joint = joint_of(*piece.body->GetJointList()->joint);
    if (edition_->local_refits) {
      disconnect(joint);
    } else {
      remove(joint);
    }
  }
}

void World::remove(Piece& piece) {
  labels_.remove(piece, meter_);
  if (piece.parent != nullptr) piece.parent->children.remove(piece.id);
  if (piece.body != nullptr) {
    carried_.remove(piece.id);
    remove_joints(piece);
    if (piece.shape == Shape::grid) {
      if (!edition_->local_refits) physics_->find_contacts();  // See `rebuild`.
      meter_.charge(Cost::grids_at_removal.times(tile_maps_));
      std::erase(tile_maps_, &piece);
    }
    physics_->destroy_body(piece);
  }
  if (piece.shape == Shape::button) --button_count_;
  pieces_.remove(piece);
}

Joint& World::join(JointSpec spec) {
  check_room(joints_.size(), limit::joints, slip::too_many_joints);
  b2Body* a = pieces_.find(spec.a)->body;
  b2Body* b = pieces_.find(spec.b)->body;
  if (a == nullptr || b == nullptr) throw Misuse(slip::joint_needs_bodies);
  if (a == b) throw Misuse(slip::joint_to_itself);
  if (a->GetType() != b2_dynamicBody && b->GetType() != b2_dynamicBody) {
    throw Misuse(slip::joint_needs_motion);
  }
  carry_left_children();
  Joint& joint = *Arena::make<Joint>();
  joint.id = ++last_joint_id_;
  joint.spec = std::move(spec);
  meter_.charge(Cost::node.times(std::min(a->GetContactCount(), b->GetContactCount())));
  joint.connect(*physics_, *a, *b);
  return joints_.add(&joint);
}

void World::disconnect(Joint& joint) {
  b2Joint& link = *joint.link;
  const int fewer =
      std::min(link.GetBodyA()->GetContactCount(), link.GetBodyB()->GetContactCount());
  meter_.charge(Cost::tree_change + Cost::node.times(fewer));
  physics_->DestroyJoint(&link);
  // Before anything allocates or charges: after a fatal exit the joints are still read.
  joints_.remove(joint);
}

void World::remove(Joint& joint) {
  const b2Body& a = *joint.link->GetBodyA();
  const b2Body& b = *joint.link->GetBodyB();
  const bool kept_apart = !joint.spec.collide;
  disconnect(joint);
  if (!kept_apart) return;
  // Box2D looks for a contact that the joint forbade only once a body moves far enough. Either
  // body can look for it.
  const auto burden = [](const b2Body& body) {
    return std::pair(body.GetType() != b2_dynamicBody,
                     body.GetContactCount() + body.GetJointCount());
  };
  refilter(piece_of(edition_->local_refits && burden(a) < burden(b) ? a : b));
}

void World::set_body_kind(Piece& piece, BodyKind kind) {
  if (kind == piece.body_kind()) return;
  if (kind == BodyKind::none || piece.body == nullptr) {
    throw Misuse(slip::body_is_for_life);
  }
  if (piece.parent != nullptr) throw Misuse(slip::child_with_body);
  check_body(piece.shape, piece.traits(), kind);
  wake_neighbours(piece);
  meter_.charge(Cost::pair.times(piece.body->GetContactCount()));
  piece.body->SetType(static_cast<b2BodyType>(kind));
  refilter(piece);
}

void World::set_motion(Piece& piece, Motion which, double value) {
  const bool jumps = which <= Motion::angle && value != piece.motion(which);
  if (jumps && which != Motion::angle && !piece.traits().smooth) piece.cut_frame = *frame_;
  if (jumps && !piece.children.empty()) leave_children(piece);
  b2Body* body = piece.body;
  if (body == nullptr || piece.parent != nullptr) {
    piece.drift[static_cast<size_t>(which)] = value;
    if (body != nullptr) carry(piece);
  } else if (which == Motion::spin) {
    body->SetAngularVelocity(narrow(value));
  } else if (which >= Motion::vx) {
    b2Vec2 velocity = body->GetLinearVelocity();
    (which == Motion::vx ? velocity.x : velocity.y) = narrow(value);
    body->SetLinearVelocity(velocity);
  } else if (jumps) {
    std::array pose{body->GetPosition().x, body->GetPosition().y, body->GetAngle()};
    pose[static_cast<size_t>(which)] = narrow(value);
    body->SetTransform({pose[0], pose[1]}, pose[2]);
    wake_around(piece);
  }
}

void World::refit(Piece& piece, Refit what) {
  if (what == Refit::filter && edition_->charge_world_work) labels_.update(piece, meter_);
  if (what == Refit::children && !piece.children.empty()) leave_children(piece);
  if (piece.body == nullptr) return;
  switch (what) {
    case Refit::nothing:
    case Refit::children: break;
    case Refit::body:
      apply_body_traits(piece);
      wake_around(piece);
      break;
    case Refit::material:
      meter_.charge(Cost::contact_material.times(piece.body->GetContactCount()));
      apply_material(*piece.body, piece.traits());
      wake_around(piece);
      break;
    case Refit::filter: refilter(piece); break;
    case Refit::fixtures: rebuild(piece); break;
  }
}

void World::apply_body_traits(Piece& piece) {
  b2Body& body = *piece.body;
  const Traits& traits = piece.traits();
  body.SetLinearDamping(narrow(traits.damping));
  body.SetAngularDamping(narrow(traits.spin_damping));
  body.SetGravityScale(narrow(traits.gravity_scale));
  body.SetBullet(traits.fast);
  body.SetFixedRotation(traits.no_rotation);
  body.SetSleepingAllowed(traits.may_sleep);
  const bool late = edition_->fewer_pairs && traits.fast && piece.shape < Shape::line;
  // The pairs that it put off will not be asked about again.
  if (std::exchange(body.pairsLate, late) && !late) refilter(piece);
}

void World::refilter(Piece& piece) {
  b2Body& body = *piece.body;
  physics_->sort(piece);
  meter_.charge(Cost::node.times(body.GetContactCount()));
  body.Refilter();
  // Also asks Box2D to look for new contacts before the next step, not after it.
  body.SetTransform(body.GetPosition(), body.GetAngle());
  wake_around(piece);
}

void World::rebuild(Piece& piece) {
  b2Body& body = *piece.body;
  // The first edition's order of contacts depends on pairing all that wait here.
  if (!edition_->local_refits && body.GetFixtureList() != nullptr) physics_->find_contacts();
  const bool had_contacts = body.GetContactList() != nullptr;
  physics_->drop_contacts(body);
  physics_->sort(piece);
  meter_.charge(shaped_steps(piece.traits()));
  build_fixtures(piece, *edition_);
  wake_around(piece);
  if (!had_contacts) return;
  // They went with the old fixtures. Whoever stood here must not be in the air until the next step.
  if (edition_->local_refits) {
    physics_->find_touches(body);
  } else {
    physics_->find_all_touches();
    meter_.charge(Cost::contact_update.times(physics_->GetContactCount()));
  }
}

void World::wake_neighbours(Piece& piece) {
  if (std::exchange(piece.woke_neighbours, physics_->epoch()) == physics_->epoch()) return;
  b2Body& body = *piece.body;
  meter_.charge(Cost::node.times(body.GetContactCount() + body.GetJointCount()));
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    edge->other->SetAwake(true);
  }
  for (b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
    edge->other->SetAwake(true);
  }
}

/// Box2D leaves a contact alone while neither body is awake, and a fixed body never is.
void World::wake_around(Piece& piece) {
  b2Body& body = *piece.body;
  body.SetAwake(true);
  wake_neighbours(piece);
  if (body.GetType() != b2_staticBody) return;
  Waker waker;
  for (b2Fixture* part = body.GetFixtureList(); part != nullptr; part = part->GetNext()) {
    for (int32 child = 0; child < part->GetShape()->GetChildCount(); ++child) {
      meter_.charge(Cost::node.times(physics_->QueryAABB(&waker, part->GetAABB(child))));
      meter_.charge(Cost::waking_search);
    }
  }
  meter_.charge(Cost::waking.times(waker.found));
}

void World::set_gravity(Point gravity) {
  if (gravity == gravity_) return;
  gravity_ = gravity;
  physics_->SetGravity(narrow(gravity));
  for (b2Body* body = physics_->GetBodyList(); body != nullptr; body = body->GetNext()) {
    body->SetAwake(true);
  }
}

}  // namespace gg
