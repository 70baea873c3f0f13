#pragma once

#include <optional>

#include "world/pieces/piece.hpp"

// What the other layers may know of a body, and do to it. Each function takes a piece that has one.

namespace gg {

/// All of a body that changes by itself, as the physics holds it.
struct BodyState {
  BodyKind kind;
  bool awake;
  float x, y, angle, vx, vy, spin;
  /// Seconds for which it has been slow enough to sleep.
  float rest;
};

/// One call for everything, since the fingerprint reads every body in every frame.
[[nodiscard]] BodyState body_state(const Piece& piece);
/// Kilograms.
[[nodiscard]] double mass_of(const Piece& piece);
/// That of its position. `vx` and `vy` are those of its centre of mass.
[[nodiscard]] Point origin_velocity(const Piece& piece);

/// Both act at a point of the world or, with none, at the centre of mass.
void apply_impulse(Piece& piece, Point impulse, std::optional<Point> at);
void apply_force(Piece& piece, Point force, std::optional<Point> at);
/// A body that is put to sleep also stops.
void set_awake(Piece& piece, bool awake);

/// How many contacts the next two look at, whether they touch or are only near.
[[nodiscard]] int contact_count(const Piece& piece);
/// The pieces that it touches, in creation order.
[[nodiscard]] Vector<Id> touching(const Piece& piece);
/// What it stands on, or null.
[[nodiscard]] const Piece* ground_under(const Piece& piece);

}  // namespace gg
