// The solver's one walk over the world's contacts, and the impacts that it leaves to look for. In a
// crowd the list is larger than the processor's cache, so each walk that Box2D makes is costly.

#include <b2_impact_queue.h>

#include "world/solver/clear_path.hpp"
#include "world/solver/solver.hpp"

namespace gg {
namespace {

bool is_moving(const b2Body& body) { return body.IsAwake() && body.GetType() != b2_staticBody; }

/// Whether other bodies are kept from passing through it.
bool is_watched(const b2Body& body) { return body.GetType() != b2_dynamicBody || body.IsBullet(); }

}  // namespace

void Solver::link_contacts() {
  b2ContactManager& manager = world_->m_contactManager;
  int32_t order = 0;
  for (b2Contact* next = manager.m_contactList; next != nullptr;) {
    b2Contact& contact = *std::exchange(next, next->m_next);
    if (!update(contact)) {
      manager.Destroy(&contact);
      continue;
    }
    contact.m_flags &= ~uint32{b2Contact::e_toiFlag | b2Contact::e_islandFlag};
    contact.m_toiCount = 0;
    contact.m_toiOrder = order++;
    if (contact.IsEnabled() && !contact.m_fixtureA->IsSensor() && !contact.m_fixtureB->IsSensor()) {
      link(contact);
    }
  }
}

/// Finds where it touches. False if it should no longer exist.
bool Solver::update(b2Contact& contact) {
  const b2ContactManager& manager = world_->m_contactManager;
  b2Fixture* a = contact.m_fixtureA;
  b2Fixture* b = contact.m_fixtureB;
  if ((contact.m_flags & b2Contact::e_filterFlag) != 0) {
    contact.m_flags &= ~uint32{b2Contact::e_filterFlag};
    if (!b->m_body->ShouldCollide(a->m_body, a->IsSensor() || b->IsSensor()) ||
        !manager.m_contactFilter->ShouldCollide(a, b)) {
      return false;
    }
  }
  if (!is_moving(*a->m_body) && !is_moving(*b->m_body)) return true;
  const b2FixtureProxy& bounds_a = a->m_proxies[contact.m_indexA];
  const b2FixtureProxy& bounds_b = b->m_proxies[contact.m_indexB];
  if (!b2TestOverlap(bounds_a.aabb, bounds_b.aabb)) {
    if (!manager.m_broadPhase.TestOverlap(bounds_a.proxyId, bounds_b.proxyId)) return false;
    if (!contact.IsTouching()) {
      contact.SetEnabled(true);
      return true;
    }
  }
  contact.Update(manager.m_contactListener);
  return true;
}

void Solver::link(b2Contact& contact) {
  const b2Body* a = contact.m_fixtureA->m_body;
  const b2Body* b = contact.m_fixtureB->m_body;
  if (a->m_type != b2_dynamicBody && b->m_type != b2_dynamicBody) return;
  if (is_watched(*a) || is_watched(*b)) may_strike_.push(&contact);
  if (!contact.IsTouching() || contact.m_manifold.pointCount == 0) return;
  if (contact.m_manifold.type == b2Manifold::e_faceB) std::swap(a, b);
  links_.push({.contact = &contact,
               .a = a->m_islandIndex,
               .b = b->m_islandIndex,
               .a_fixed = a->m_type != b2_dynamicBody,
               .b_fixed = b->m_type != b2_dynamicBody,
               .two_points = contact.m_manifold.pointCount == 2});
  join(*a, *b);
}

void Solver::solve_impacts() {
  b2ContactManager& manager = world_->m_contactManager;
  b2ImpactQueue queue(manager.m_broadPhase.m_meter);
  queue.PassOver(manager.m_contactList);
  for (b2Contact* contact : may_strike_) {
    if (!is_moving(*contact->m_fixtureA->m_body) && !is_moving(*contact->m_fixtureB->m_body)) {
      continue;
    }
    manager.m_broadPhase.m_meter->charge(Cost::pair);
    if (!stays_clear_of_ground(*contact)) queue.Changed(contact);
  }
  manager.FindNewContacts();
  // As for a step under way, so that Box2D does not walk every contact to begin one.
  world_->m_stepComplete = false;
  world_->SolveTOI(time_, queue);
}

bool Solver::stays_clear_of_ground(const b2Contact& contact) const {
  const bool first_is_ground = contact.m_fixtureA->m_body->m_type == b2_staticBody;
  const b2Fixture& ground = *(first_is_ground ? contact.m_fixtureA : contact.m_fixtureB);
  const b2Fixture& mover = *(first_is_ground ? contact.m_fixtureB : contact.m_fixtureA);
  if (ground.m_body->m_type != b2_staticBody) return false;
  const b2Body& body = *mover.m_body;
  const Slots::Stance& stance = slots_.stances[body.m_islandIndex];
  b2Transform start;
  start.q.c = stance.cosine;
  start.q.s = stance.sine;
  start.p = body.m_sweep.c0 - b2Mul(start.q, stance.local_centre);
  return stays_clear(mover, body.m_sweep, start, ground,
                     first_is_ground ? contact.m_indexA : contact.m_indexB);
}

}  // namespace gg
