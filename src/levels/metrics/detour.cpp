#include <algorithm>

#include "levels/planning/free_lattice.hpp"
#include "levels/planning/leg_search.hpp"

namespace gg::levels {
namespace {

/// A cave-in reaches this far from its centre, so the second route keeps further off than that.
constexpr int clearance = 2;
constexpr int64_t closeness_cost = 500;
constexpr int leg_tries = 40;

/// Keeps away from the first route, and touches it only where it leaves and where it rejoins.
class DetourPolicy final : public LegPolicy {
 public:
  DetourPolicy(FreeLattice& lattice, Cell fork, Cell join)
      : LegPolicy(lattice), space_(lattice), fork_(fork), join_(join) {
    const Size& size = lattice.recipe.size;
    close_.resize(static_cast<size_t>(size.cells()));
    constexpr int side = (2 * clearance) + 1;
    for (const Stride& stride : lattice.skeleton.strides) {
      for (int i = 0; i < side * side * side; ++i) {
        const Cell at = stride.to + Cell{i % side, i / side % side, i / side / side} -
                        Cell{clearance, clearance, clearance};
        if (size.holds(at)) close_[static_cast<size_t>(size.index(at))] = true;
      }
    }
  }

  [[nodiscard]] bool close(Cell at) const {
    return close_[static_cast<size_t>(lattice_.recipe.size.index(at))];
  }

 private:
  [[nodiscard]] int64_t cost(const Trail& /*from*/, const Stride& stride) const override {
    const Cell to = stride.to;
    if (to == join_) return target_ == join_ ? 0 : forbidden;
    const bool at_junction =
        stride.from == fork_ || (target_ == join_ && manhattan(to, join_) == 1);
    if (space_.touches(to) > (at_junction ? 1 : 0)) return forbidden;
    // The last cells cannot help being close. Charging for them would only make A* look elsewhere.
    const bool avoidable = close(to) && manhattan(to, join_) > 2 * clearance;
    return terrain_cost(stride) + (avoidable ? closeness_cost : 0);
  }

  const FreeLattice& space_;
  Cell fork_;
  Cell join_;
  Vector<bool> close_;
};

/// Spreads switches evenly over a way that has none: as many as the stretch that it bypasses has,
/// so that it keeps the rhythm and ends on the right layer.
Strides with_toggles(const FreeLattice& lattice, const Strides& way, int layer, int toggles) {
  Strides strides;
  int placed = 0;
  for (int i = 0; i < count_of(way); ++i) {
    Stride stride = way[static_cast<size_t>(i)];
    if (placed < toggles && i >= count_of(way) * (placed + 1) / (toggles + 1)) {
      strides.push_back(lattice.toggle(stride.from));
      layer = 1 - layer;
      ++placed;
    }
    stride.layer = layer;
    strides.push_back(stride);
  }
  return strides;
}

}  // namespace

bool plan_detour(FreeLattice& lattice) {
  const Strides route = lattice.skeleton.strides;
  const auto skipped = route.size() * static_cast<size_t>(100 - lattice.recipe.tuning.detour) / 200;
  const auto first = route.begin() + static_cast<ptrdiff_t>(skipped);
  const auto last = route.end() - static_cast<ptrdiff_t>(skipped);
  if (last - first <= 2 * clearance) return true;
  const Cell join = (last - 1)->to;
  const auto toggles = static_cast<int>(std::count_if(
      first, last, [](const Stride& stride) { return stride.kind == Stride::Kind::toggle; }));

  DetourPolicy policy(lattice, first->from, join);
  // Laying a last stride makes the goal count as part of the route.
  lattice.lay({.from = lattice.head.at, .to = lattice.head.at + directions[0]});
  lattice.skeleton.strides.clear();
  lattice.head = {.at = first->from};
  // It wanders until it is sure to be the longer way, so that the witness stays on the first.
  const auto missing = [&] {
    const int planned = lattice.head.travelled + toggles + manhattan(lattice.head.at, join);
    return static_cast<int>(last - first) + 1 - planned;
  };
  for (int failures = 0; missing() > 0;) {
    const Cell stop = lattice.anchor(std::min(missing() + 8, lattice.longest_leg()));
    const bool laid = stop != lattice.head.at && !policy.close(stop) && policy.extend(stop);
    if (!laid && ++failures == leg_tries) return false;
  }
  if (!policy.extend(join)) return false;
  lattice.skeleton = {route,
                      with_toggles(lattice, lattice.skeleton.strides, first->layer, toggles)};
  return true;
}

}  // namespace gg::levels
