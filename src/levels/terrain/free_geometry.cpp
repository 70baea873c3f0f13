#include "levels/planning/free_lattice.hpp"
#include "levels/planning/methods.hpp"
#include "levels/solving/free_rules.hpp"
#include "levels/terrain/geometry.hpp"

namespace gg::levels {

const Geometry free_geometry{
    [](const Recipe& recipe, Random& random, Meter& meter) -> std::optional<Level> {
      FreeLattice lattice(recipe, random, meter);
      if (!plan(lattice)) return std::nullopt;
      if (recipe.tuning.detour > 0 && !plan_detour(lattice)) return std::nullopt;
      return ground(lattice);
    },
    [](const Level& level, Allowed allowed, int budget, Meter& meter) {
      return Search(level, FreeRules(level, allowed), meter).run(budget);
    },
};

}  // namespace gg::levels
