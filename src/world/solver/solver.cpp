#include "world/solver/solver.hpp"

#include <algorithm>

#include "world/solver/contact_batches.hpp"

namespace gg {

void Solver::step(b2World& world, const Step& step) {
  const float seconds = step.seconds;
  b2ContactManager& contacts = world.m_contactManager;
  if (std::exchange(world.m_newContacts, false)) contacts.FindNewContacts();
  world.m_locked = true;
  if (seconds > 0) {
    const b2TimeStep time{.dt = seconds,
                          .inv_dt = 1 / seconds,
                          .dtRatio = world.m_inv_dt0 * seconds,
                          .velocityIterations = step.velocity_passes,
                          .positionIterations = step.position_passes,
                          .warmStarting = true};
    Solver solver(world, step, time);
    solver.solve();
    solver.solve_impacts();
    world.m_inv_dt0 = time.inv_dt;
  } else {
    contacts.Collide();
  }
  world.m_locked = false;
}

Solver::Solver(b2World& world, const Step& step, const b2TimeStep& time)
    : world_(&world),
      step_(step),
      time_(time),
      slot_count_(world.GetBodyCount() + 1),
      slots_(slot_count_),
      bodies_(slot_count_),
      leaders_(slot_count_),
      settled_(slot_count_),
      awake_(slot_count_),
      links_(world.GetContactCount()),
      ties_(world.GetJointCount()),
      may_strike_(world.GetContactCount()) {}

void Solver::solve() {
  number_bodies();
  link_contacts();
  link_joints();
  find_what_is_awake();
  const b2SolverData data{.step = time_,
                          .positions = slots_.positions.begin(),
                          .velocities = slots_.velocities.begin()};
  if (step_.pace_changed) rescale_sleepers(data);
  drop_sleepers();
  accelerate();

  ContactBatches contacts(links_, slots_, Colouring(links_, slot_count_), time_.dtRatio);
  contacts.warm_start();
  for (const Tie& tie : ties_) tie.joint->InitVelocityConstraints(data);
  for (int pass = 0; pass < time_.velocityIterations; ++pass) {
    for (const Tie& tie : ties_) tie.joint->SolveVelocityConstraints(data);
    contacts.solve_velocities();
  }
  contacts.keep_impulses();

  move();
  correct_positions(contacts, data);
  put_to_sleep();
  place_bodies();
}

void Solver::number_bodies() {
  slots_.positions[0] = {.c = {0, 0}};
  slots_.velocities[0] = {.v = {0, 0}};
  slots_.stances[0] = {.cosine = 1, .local_centre = {0, 0}};
  slots_.inertias[0] = {.unused = {0, 0}};
  int32_t slot = 1;
  for (b2Body* body = world_->m_bodyList; body != nullptr; body = body->m_next, ++slot) {
    body->m_islandIndex = leaders_[slot] = slot;
    body->m_sweep.alpha0 = 0;
    bodies_[slot] = body;
    slots_.positions[slot] = {.c = body->m_sweep.c, .a = body->m_sweep.a};
    slots_.velocities[slot] = {.v = body->m_linearVelocity, .w = body->m_angularVelocity};
    slots_.stances[slot] = {.cosine = body->m_xf.q.c,
                            .sine = body->m_xf.q.s,
                            .local_centre = body->m_sweep.localCenter};
    slots_.inertias[slot] = {
        .inverse_mass = body->m_invMass, .inverse_moment = body->m_invI, .unused = {0, 0}};
  }
}

void Solver::link_joints() {
  for (b2Joint* joint = world_->m_jointList; joint != nullptr; joint = joint->GetNext()) {
    const b2Body& a = *joint->GetBodyA();
    const b2Body& b = *joint->GetBodyB();
    ties_.push({.joint = joint, .island = (a.m_type == b2_staticBody ? b : a).m_islandIndex});
    join(a, b);
  }
}

void Solver::join(const b2Body& a, const b2Body& b) {
  if (a.m_type == b2_staticBody || b.m_type == b2_staticBody) return;
  const int32_t one = island_of(a.m_islandIndex);
  const int32_t other = island_of(b.m_islandIndex);
  leaders_[std::max(one, other)] = std::min(one, other);
}

int32_t Solver::island_of(int32_t slot) {
  while (leaders_[slot] != slot) slot = leaders_[slot] = leaders_[leaders_[slot]];
  return slot;
}

/// One body that is awake wakes its island. Afterwards `leaders_` names each slot's island.
void Solver::find_what_is_awake() {
  std::fill_n(settled_.begin(), slot_count_, true);
  for (int32_t slot = 1; slot < slot_count_; ++slot) {
    // A leader comes before those that follow it.
    const int32_t island = leaders_[slot] = leaders_[leaders_[slot]];
    const b2Body& body = *bodies_[slot];
    if (body.IsAwake() && body.m_type != b2_staticBody) settled_[island] = false;
  }
  for (int32_t slot = 1; slot < slot_count_; ++slot) {
    if (!settled_[leaders_[slot]]) awake_.push(slot);
  }
  for (Link& link : links_) link.island = leaders_[link.a_fixed ? link.b : link.a];
  for (Tie& tie : ties_) tie.island = leaders_[tie.island];
}

/// The impulses that are kept from step to step must suit the new length of one, also in what
/// sleeps through the change. Otherwise a joint misreads its force, and a pile jumps as it wakes.
void Solver::rescale_sleepers(const b2SolverData& data) {
  for (const Link& link : links_) {
    if (!settled_[link.island]) continue;
    b2Manifold& manifold = link.contact->m_manifold;
    for (int32 i = 0; i < manifold.pointCount; ++i) {
      manifold.points[i].normalImpulse *= time_.dtRatio;
      manifold.points[i].tangentImpulse *= time_.dtRatio;
    }
  }
  // This also changes the velocities in their slots, which no sleeping body takes back.
  for (const auto& [joint, island] : ties_) {
    if (settled_[island]) joint->InitVelocityConstraints(data);
  }
}

void Solver::drop_sleepers() {
  const auto drop_asleep = [&](auto& items) {
    const auto* end = std::remove_if(items.begin(), items.end(),
                                     [&](const auto& item) { return settled_[item.island]; });
    items.resize(static_cast<int32_t>(end - items.begin()));
  };
  drop_asleep(links_);
  drop_asleep(ties_);
}

void Solver::accelerate() {
  const float h = time_.dt;
  for (const int32_t slot : awake_) {
    b2Body& body = *bodies_[slot];
    body.m_flags |= b2Body::e_awakeFlag;
    const b2Vec2 force = std::exchange(body.m_force, {0, 0});
    const float torque = std::exchange(body.m_torque, 0);
    if (body.m_type != b2_dynamicBody) continue;
    b2Velocity& velocity = slots_.velocities[slot];
    velocity.v +=
        h * body.m_invMass * ((body.m_gravityScale * body.m_mass * world_->m_gravity) + force);
    velocity.w += h * body.m_invI * torque;
    velocity.v *= 1 / (1 + (h * body.m_linearDamping));
    velocity.w *= 1 / (1 + (h * body.m_angularDamping));
  }
}

void Solver::move() {
  const float h = time_.dt;
  const float most_way = b2_maxTranslation * step_.pace;
  const float most_turn = b2_maxRotation * step_.pace;
  for (const int32_t slot : awake_) {
    b2Velocity& velocity = slots_.velocities[slot];
    const b2Vec2 way = h * velocity.v;
    if (b2Dot(way, way) > most_way * most_way) velocity.v *= most_way / way.Length();
    const float turn = h * velocity.w;
    if (turn * turn > most_turn * most_turn) velocity.w *= most_turn / b2Abs(turn);
    slots_.positions[slot].c += h * velocity.v;
    slots_.positions[slot].a += h * velocity.w;
  }
}

void Solver::correct_positions(ContactBatches& contacts, const b2SolverData& data) {
  const Scratch<bool> strained(slot_count_);
  for (int pass = 0; pass < time_.positionIterations; ++pass) {
    std::fill_n(strained.begin(), slot_count_, false);
    contacts.solve_positions(step_.pace, settled_.begin(), strained.begin());
    for (const auto& [joint, island] : ties_) {
      if (!settled_[island] && !joint->SolvePositionConstraints(data)) strained[island] = true;
    }
    bool any = false;
    for (int32_t island = 1; island < slot_count_; ++island) {
      settled_[island] = !strained[island];
      any |= strained[island];
    }
    if (!any) break;
  }
}

void Solver::put_to_sleep() {
  for (const int32_t slot : awake_) {
    b2Body& body = *bodies_[slot];
    const b2Velocity& velocity = slots_.velocities[slot];
    body.m_linearVelocity = velocity.v;
    body.m_angularVelocity = velocity.w;
    const bool lively =
        !body.IsSleepingAllowed() ||
        velocity.w * velocity.w > b2_angularSleepTolerance * b2_angularSleepTolerance ||
        b2Dot(velocity.v, velocity.v) > b2_linearSleepTolerance * b2_linearSleepTolerance;
    body.m_sleepTime = lively ? 0 : body.m_sleepTime + time_.dt;
    if (body.m_sleepTime < b2_timeToSleep) settled_[leaders_[slot]] = false;
  }
  for (const int32_t slot : awake_) {
    if (settled_[leaders_[slot]]) bodies_[slot]->SetAwake(false);
  }
}

void Solver::place_bodies() {
  b2BroadPhase* broad_phase = &world_->m_contactManager.m_broadPhase;
  for (const int32_t slot : awake_) {
    b2Body& body = *bodies_[slot];
    b2Sweep& sweep = body.m_sweep;
    const b2Transform before = body.m_xf;
    sweep.c0 = std::exchange(sweep.c, slots_.positions[slot].c);
    sweep.a0 = std::exchange(sweep.a, slots_.positions[slot].a);
    if (sweep.a != sweep.a0) body.m_xf.q.Set(sweep.a);
    body.m_xf.p = sweep.c - b2Mul(body.m_xf.q, sweep.localCenter);
    for (b2Fixture* part = body.m_fixtureList; part != nullptr; part = part->GetNext()) {
      part->Synchronize(broad_phase, body.IsAwake() ? before : body.m_xf, body.m_xf);
    }
  }
}

}  // namespace gg
