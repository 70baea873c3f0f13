#pragma once

#include "world/piece.hpp"

class b2Fixture;

namespace gg {

/// Throws Misuse unless Box2D can simulate this shape as this kind of body.
void check_body(Shape shape, const Traits& traits, BodyKind kind);

/// Gives a checked piece's body the fixtures for its traits, in place of those it has.
void build_fixtures(Piece& piece);

[[nodiscard]] bool is_one_way(b2Fixture& fixture);

}  // namespace gg
