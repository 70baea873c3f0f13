#pragma once

#include <box2d/box2d.h>

#include "world/contacts.hpp"

namespace gg {

/// Box2D's world, and the engine's answers to what it asks during a step. Only this layer can
/// include it. No script runs while Box2D calls it.
class Physics final : public b2World, b2ContactListener, b2ContactFilter {
 public:
  /// `contacts` must outlive it.
  Physics(Point gravity, Contacts& contacts);

  [[nodiscard]] b2ContactManager& contact_manager();

 private:
  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void BeginContact(b2Contact* contact) override;
  void EndContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* before) override;
  void set_touching(b2Contact& contact, bool touching);

  Contacts* contacts_;
};

}  // namespace gg
