#include "world/world.hpp"

#include <algorithm>
#include <cmath>

#include "world/fixtures.hpp"
#include "world/misuse.hpp"
#include "world/physics.hpp"
#include "world/physics_units.hpp"

namespace gg {
namespace {

/// Box2D's recommended solver passes.
constexpr int velocity_passes = 8;
constexpr int position_passes = 3;

void check_room(size_t count, size_t most, const Wording& too_many) {
  if (count < most) return;
  throw Misuse(too_many, {{"maximo", most}});
}

void apply_body_traits(b2Body& body, const Traits& traits) {
  body.SetLinearDamping(narrow(traits.damping));
  body.SetAngularDamping(narrow(traits.spin_damping));
  body.SetGravityScale(narrow(traits.gravity_scale));
  body.SetBullet(traits.fast);
  body.SetFixedRotation(traits.no_rotation);
  body.SetSleepingAllowed(traits.may_sleep);
}

void apply_material(b2Body& body, const Traits& traits) {
  for (b2Fixture* part = body.GetFixtureList(); part != nullptr; part = part->GetNext()) {
    if (part->GetDensity() > 0) part->SetDensity(narrow(traits.density));
    part->SetFriction(narrow(traits.friction));
    part->SetRestitution(narrow(traits.bounce));
  }
  body.ResetMassData();
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    edge->contact->ResetFriction();
    edge->contact->ResetRestitution();
  }
}

void wake_neighbours(b2Body& body) {
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    edge->other->SetAwake(true);
  }
  for (b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
    edge->other->SetAwake(true);
  }
}

struct Waker final : b2QueryCallback {
  bool ReportFixture(b2Fixture* fixture) override {
    fixture->GetBody()->SetAwake(true);
    ++found;
    return true;
  }

  int64_t found = 0;
};

/// Box2D puts a slow body to sleep and stops it, but a kinematic one must keep the pace it was
/// given.
void keep_moving(b2Body& body) {
  if (body.GetType() != b2_kinematicBody) return;
  if (body.GetLinearVelocity() != b2Vec2_zero || body.GetAngularVelocity() != 0)
    body.SetAwake(true);
}

bool is_finite(const b2Body& body) {
  const b2Vec2 sum = body.GetPosition() + body.GetLinearVelocity();
  return std::isfinite(sum.x + sum.y + body.GetAngle() + body.GetAngularVelocity());
}

}  // namespace

World::World(const Frame& frame)
    : frame_(&frame), physics_(Arena::make<Physics>(gravity_, contacts_)) {}

Piece& World::create(PieceSpec spec) {
  check_room(pieces_.size(), limit::pieces, slip::too_many_pieces);
  if (spec.body != BodyKind::none) check_body(spec.shape, spec.traits, spec.body);
  Piece& piece = pieces_.add(
      Arena::make<Piece>(++last_piece_id_, spec.space, spec.shape, std::move(spec.traits)));
  peak_pieces_ = std::max(peak_pieces_, pieces_.size());
  piece.cut_frame = *frame_;
  if (piece.shape == Shape::button) ++button_count_;
  if (spec.body == BodyKind::none) {
    piece.drift = spec.motion;
    return piece;
  }
  const auto [x, y, angle, vx, vy, spin] = spec.motion;
  b2BodyDef body;
  body.type = static_cast<b2BodyType>(spec.body);
  body.position.Set(narrow(x), narrow(y));
  body.angle = narrow(angle);
  body.userData.pointer = reinterpret_cast<uintptr_t>(&piece);
  piece.body = physics_->CreateBody(&body);
  apply_body_traits(*piece.body, piece.traits());
  if (piece.shape == Shape::grid) tile_maps_.push_back(&piece);
  refit(piece, Refit::fixtures);
  piece.body->SetLinearVelocity({narrow(vx), narrow(vy)});
  piece.body->SetAngularVelocity(narrow(spin));
  return piece;
}

void World::remove(Piece& piece) {
  if (b2Body* body = piece.body) {
    while (body->GetJointList() != nullptr) remove(joint_of(*body->GetJointList()->joint));
    if (piece.shape == Shape::grid)
      physics_->contact_manager().FindNewContacts();  // See `rebuild`.
    physics_->DestroyBody(body);
    std::erase(tile_maps_, &piece);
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
  Joint& joint = *Arena::make<Joint>();
  joint.id = ++last_joint_id_;
  joint.spec = std::move(spec);
  joint.connect(*physics_, *a, *b);
  return joints_.add(&joint);
}

void World::remove(Joint& joint) {
  b2Body& body = *joint.link->GetBodyB();
  const bool kept_apart = !joint.spec.collide;
  physics_->DestroyJoint(joint.link);
  // Before anything allocates: after a fatal exit the joints are still read.
  joints_.remove(joint);
  // Box2D looks for a contact that the joint forbade only once a body moves far enough.
  if (kept_apart) refit(piece_of(body), Refit::filter);
}

void World::set_body_kind(Piece& piece, BodyKind kind) {
  if (kind == piece.body_kind()) return;
  if (kind == BodyKind::none || piece.body == nullptr) {
    throw Misuse(slip::body_is_for_life);
  }
  check_body(piece.shape, piece.traits(), kind);
  wake_neighbours(*piece.body);
  piece.body->SetType(static_cast<b2BodyType>(kind));
  refit(piece, Refit::filter);
}

void World::set_motion(Piece& piece, Motion which, double value) {
  const bool jumps = which <= Motion::angle && value != piece.motion(which);
  if (jumps && which != Motion::angle && !piece.traits().smooth) piece.cut_frame = *frame_;
  b2Body* body = piece.body;
  if (body == nullptr) {
    piece.drift[static_cast<size_t>(which)] = value;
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
  b2Body* body = piece.body;
  if (body == nullptr || what == Refit::nothing) return;
  if (what == Refit::body) apply_body_traits(*body, piece.traits());
  if (what == Refit::material) apply_material(*body, piece.traits());
  if (what == Refit::fixtures) {
    rebuild(piece);
    return;
  }
  if (what == Refit::filter) {
    for (b2Fixture* part = body->GetFixtureList(); part != nullptr; part = part->GetNext()) {
      part->Refilter();
    }
    // Also asks Box2D to look for new contacts before the next step, not after it.
    body->SetTransform(body->GetPosition(), body->GetAngle());
  }
  wake_around(piece);
}

void World::rebuild(Piece& piece) {
  // Destroying a fixture searches all those that wait to be paired, so leave none waiting.
  if (piece.body->GetFixtureList() != nullptr) physics_->contact_manager().FindNewContacts();
  const bool had_contacts = piece.body->GetContactList() != nullptr;
  build_fixtures(piece);
  wake_around(piece);
  if (!had_contacts) return;
  // They went with the old fixtures. Whoever stood here must not be in the air until the next step.
  physics_->contact_manager().FindNewContacts();
  physics_->contact_manager().Collide();
  work_ += int64_t{4} * physics_->GetContactCount();
}

/// Box2D leaves a contact alone while neither body is awake, and a fixed body never is.
void World::wake_around(const Piece& piece) {
  b2Body& body = *piece.body;
  body.SetAwake(true);
  wake_neighbours(body);
  if (body.GetType() != b2_staticBody) return;
  Waker waker;
  for (b2Fixture* part = body.GetFixtureList(); part != nullptr; part = part->GetNext()) {
    for (int32 child = 0; child < part->GetShape()->GetChildCount(); ++child) {
      physics_->QueryAABB(&waker, part->GetAABB(child));
      work_ += 40;
    }
  }
  work_ += 2 * waker.found;
}

void World::set_cell(Piece& grid, size_t index, uint32_t value) {
  const uint32_t before = grid.traits().cells[index];
  if (value == before) return;
  grid.edit().cells[index] = value;
  if (tile_of(grid.traits(), value) != tile_of(grid.traits(), before)) grid.stale = true;
}

void World::set_gravity(Point gravity) {
  if (gravity == gravity_) return;
  gravity_ = gravity;
  physics_->SetGravity(narrow(gravity));
  for (b2Body* body = physics_->GetBodyList(); body != nullptr; body = body->GetNext()) {
    body->SetAwake(true);
  }
}

void World::refresh() {
  for (Piece* grid : tile_maps_) {
    if (grid->stale) refit(*grid, Refit::fixtures);
  }
}

void World::animate(Piece& piece) const {
  const Traits& traits = piece.traits();
  const auto count = static_cast<uint64_t>(traits.animation.size());
  const auto shown = static_cast<uint64_t>((*frame_ - traits.animation_start) *
                                           traits.animation_fps / frames_per_second);
  const uint64_t index = traits.animation_loops ? shown % count : std::min(shown, count - 1);
  const double image_frame = traits.animation[static_cast<size_t>(index)];
  if (image_frame != traits.image_frame) piece.edit().image_frame = image_frame;
}

const Piece* World::step() {
  refresh();
  for (Piece* piece : pieces_) {
    if (piece->animated) animate(*piece);
    if (piece->body == nullptr) {
      for (size_t i = 0; i < 3; ++i) piece->drift[i] += piece->drift[i + 3] * frame_seconds;
      continue;
    }
    keep_moving(*piece->body);
    if (piece->push != Push{}) {
      piece->body->ApplyForceToCenter({piece->push.x, piece->push.y}, true);
      piece->body->ApplyTorque(piece->push.torque, true);
      piece->push = {};
    }
  }
  for (Joint* joint : joints_) {
    b2Joint& link = *joint->link;
    joint->solved = joint->solved || link.GetBodyA()->IsAwake() || link.GetBodyB()->IsAwake();
  }
  physics_->Step(narrow(frame_seconds), velocity_passes, position_passes);
  contacts_.settle();
  for (const Piece* piece : pieces_) {
    if (piece->body != nullptr && !is_finite(*piece->body)) return piece;
  }
  return nullptr;
}

}  // namespace gg
