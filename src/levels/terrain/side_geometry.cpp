#include "levels/planning/methods.hpp"
#include "levels/planning/side_lattice.hpp"
#include "levels/solving/side_rules.hpp"
#include "levels/terrain/geometry.hpp"

namespace gg::levels {

const Geometry side_geometry{
    [](const Recipe& recipe, Random& random, Meter& meter) -> std::optional<Level> {
      SideLattice lattice(recipe, random, meter);
      if (!plan(lattice)) return std::nullopt;
      meter.charge(Cost::level_cells.times(recipe.size.cells()));
      return ground(lattice);
    },
    [](const Level& level, Allowed allowed, int budget, Meter& meter) {
      return Search(level, SideRules(level, allowed), meter).run(budget);
    },
};

}  // namespace gg::levels
