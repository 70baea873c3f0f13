#pragma once

#include "levels/planning/lattice.hpp"

// Stage one of the pipeline. Each method lays a whole route in the lattice, or returns false.
namespace gg::levels {

/// `nnb`: a greedy walk down a noise field, with no search.
[[nodiscard]] bool plan_by_noise(Lattice& lattice);
/// `np-astar`: A* through waypoints, paying for every cell near the route so far.
[[nodiscard]] bool plan_by_penalty(Lattice& lattice);
/// `pf-astar`: A* drawn from one switch anchor to the next by a potential field.
[[nodiscard]] bool plan_by_potential(Lattice& lattice);
/// `estatico`: A* that ignores time. Platforms get their phases afterwards.
[[nodiscard]] bool plan_still(Lattice& lattice);
/// `teg-astar`: A* over cells and phases, which remembers nothing of the rides it has taken.
[[nodiscard]] bool plan_in_time(Lattice& lattice);
/// `teg-dp`: dynamic programming forward over the ticks, steering by the riding still owed.
[[nodiscard]] bool plan_by_ticks(Lattice& lattice);
/// `mixto`: the anchors of `pf-astar`, joined by the dynamic programming of `teg-dp`.
[[nodiscard]] bool plan_mixed(Lattice& lattice);

/// By the method that the lattice's recipe names.
[[nodiscard]] inline bool plan(Lattice& lattice) {
  constexpr bool (*planners[])(Lattice&) = {plan_by_noise, plan_by_penalty, plan_by_potential,
                                            plan_still,    plan_in_time,    plan_by_ticks,
                                            plan_mixed};
  return planners[static_cast<size_t>(lattice.recipe.method)](lattice);
}

}  // namespace gg::levels
