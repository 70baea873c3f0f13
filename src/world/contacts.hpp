#pragma once

#include <box2d/box2d.h>

#include <compare>

#include "world/piece.hpp"

namespace gg {

/// Two pieces, the older first.
struct Pair {
  Id a = 0;
  Id b = 0;

  friend auto operator<=>(const Pair&, const Pair&) = default;
};

struct ContactEvent {
  Pair pair;
  bool begins = false;
  bool sensed = false;
  /// Where, from `a` toward `b`, and how fast they closed. Only when it begins between solids.
  b2Vec2 point{0, 0};
  b2Vec2 normal{0, 0};
  float speed = 0;
};

/// Turns Box2D's contacts between fixtures into events between pieces, so that a body crossing from
/// one edge of a tile map to the next raises none. No script runs while Box2D calls it.
class Contacts final : public b2ContactListener, public b2ContactFilter {
 public:
  struct Touch {
    Pair pair;
    int32_t fixtures = 0;
  };

  explicit Contacts(b2World& physics);

  /// Replaces `events()` with what changed since the last call, in order of their pairs. A pair
  /// that met and parted within one step gives both events.
  void settle();
  [[nodiscard]] const Vector<ContactEvent>& events() const { return events_; }
  /// In order of their pairs.
  [[nodiscard]] const Vector<Touch>& touches() const { return touches_; }

 private:
  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void BeginContact(b2Contact* contact) override;
  void EndContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* before) override;
  void set_touching(b2Contact& contact, bool touching);

  const b2World* physics_;
  Vector<ContactEvent> changes_;
  Vector<ContactEvent> events_;
  Vector<Touch> touches_;
  /// Kept for their capacity.
  Vector<Touch> merged_;
  Vector<uint32_t> order_;
};

/// The pieces that a piece with a body touches, in creation order.
[[nodiscard]] Vector<Id> touching(const Piece& piece);
/// What a piece with a body stands on, or null.
[[nodiscard]] const Piece* ground_under(const Piece& piece);

}  // namespace gg
