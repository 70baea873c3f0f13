#pragma once

#include "levels/planning/lattice.hpp"

namespace gg::levels {

/// Lays a direct leg from the head of the route to `target`, or nothing.
using LegPlanner = bool (*)(Lattice& lattice, Cell target);

/// Lays a route whose switches fall exactly where the knobs ask. Every leg is as long as the
/// distance between its anchors, so no way between two switches can be shorter than was planned.
[[nodiscard]] bool plan_through_anchors(Lattice& lattice, LegPlanner plan_leg);

}  // namespace gg::levels
