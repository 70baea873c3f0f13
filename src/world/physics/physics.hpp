#pragma once

#include <box2d/box2d.h>

#include "base/edition.hpp"
#include "world/physics/contacts.hpp"
#include "world/physics/kinds.hpp"

namespace gg {

/// Box2D's world, and the engine's answers to what it asks during a step. Only this layer can
/// include it. No script runs while Box2D calls it.
class Physics final : public b2World, b2ContactListener, b2ContactFilter {
 public:
  /// The last three must outlive it.
  Physics(Point gravity, Contacts& contacts, Meter& meter, const Edition& edition);

  /// Moves everything on by a share of a frame, which is above 0.
  void step(double share);
  /// That of the last step. Without `composed_features` it stays 1, and only the time is scaled.
  [[nodiscard]] float pace() const { return pace_; }
  /// Makes the contacts of all that has moved or appeared, without waiting for a step.
  void find_contacts();
  /// The same, and finds out which of a body's new contacts touch.
  void find_touches(b2Body& body);
  /// The same, for every contact of the world.
  void find_all_touches();
  void drop_contacts(b2Body& body);
  /// Those with its own parents, which it never meets.
  void drop_family_contacts(const Piece& piece);
  /// While it stays the same, no body has gained a contact or come nearer to sleep.
  [[nodiscard]] uint64_t epoch() const { return epoch_; }

  /// Brings a piece's kind up to date with its body, labels and filters.
  void sort(Piece& piece);
  void destroy_body(Piece& piece);

 private:
  [[nodiscard]] b2ContactManager& contact_manager();
  void set_kind(Piece& piece);
  [[nodiscard]] bool may_meet(const Piece& first, const Piece& second);
  /// Notes the sensors that a fast body crossed since `before` and has left behind.
  void sweep(b2Body& body, const b2Transform& before, float seconds);

  uint32 Partners(const b2Body* body) override;
  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void BeginContact(b2Contact* contact) override;
  void EndContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* before) override;
  void set_touching(b2Contact& contact, bool touching);

  Contacts* contacts_;
  Meter* meter_;
  const Edition* edition_;
  Kinds kinds_;
  uint64_t epoch_ = 1;
  float pace_ = 1;
};

}  // namespace gg
