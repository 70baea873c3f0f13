#include "levels/geometry.hpp"
#include "levels/methods.hpp"
#include "levels/side_lattice.hpp"
#include "levels/side_rules.hpp"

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
