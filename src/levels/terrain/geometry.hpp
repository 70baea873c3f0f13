#pragma once

#include <optional>

#include "base/random.hpp"
#include "levels/meter.hpp"
#include "levels/recipe.hpp"
#include "levels/solving/search.hpp"

namespace gg::levels {

/// The two stages that differ between a side view and 3D. Each geometry is in a file of its own, so
/// that the player, which generates only side views, links nothing of 3D.
struct Geometry {
  /// Plans a skeleton and grounds it. Nothing, if the planner ran into a dead end.
  std::optional<Level> (*draft)(const Recipe& recipe, Random& random, Meter& meter);
  Solution (*solve)(const Level& level, Allowed allowed, int budget, Meter& meter);
};

extern const Geometry side_geometry;
extern const Geometry free_geometry;

[[nodiscard]] inline const Geometry& geometry_of(const Size& size) {
  return size.side_view() ? side_geometry : free_geometry;
}

}  // namespace gg::levels
