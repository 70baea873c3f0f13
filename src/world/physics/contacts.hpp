#pragma once

#include <compare>

#include "world/pieces/piece.hpp"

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
  FloatPoint point;
  FloatPoint normal;
  float speed = 0;
};

/// Turns Box2D's contacts between fixtures into events between pieces, so that a body crossing from
/// one edge of a tile map to the next raises none.
class Contacts {
 public:
  struct Touch {
    Pair pair;
    int32_t fixtures = 0;
  };

  /// Two fixtures began or ceased to touch.
  void note(const ContactEvent& change) { changes_.push_back(change); }
  /// Replaces `events()` with what changed since the last call, in order of their pairs. A pair
  /// that met and parted within one step gives both events.
  void settle();
  [[nodiscard]] const Vector<ContactEvent>& events() const { return events_; }
  /// In order of their pairs.
  [[nodiscard]] const Vector<Touch>& touches() const { return touches_; }

 private:
  Vector<ContactEvent> changes_;
  Vector<ContactEvent> events_;
  Vector<Touch> touches_;
  /// Kept for their capacity.
  Vector<Touch> merged_;
  Vector<uint32_t> order_;
};

}  // namespace gg
