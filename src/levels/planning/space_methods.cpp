#include <algorithm>

#include "levels/planning/anchors.hpp"
#include "levels/planning/leg_search.hpp"
#include "levels/planning/methods.hpp"

namespace gg::levels {
namespace {

/// The mean cells between switches beyond the least, or -1 in a section without switches.
int spare_cells(const Knobs& knobs) {
  if (knobs.density == 0) return -1;
  return static_cast<int>(std::min<int64_t>(100 * whole / knobs.density, 30000)) - knobs.spacing;
}

bool toggle_fits(const Lattice& lattice, const Trail& trail, Cell target) {
  return lattice.toggle(trail.at).length < lattice.distance(trail.at, target);
}

class PenaltyPolicy final : public LegPolicy {
 public:
  using LegPolicy::LegPolicy;

 private:
  void offer(const Trail& from, Strides& out) const override {
    const Knobs& knobs = lattice_.knobs(from);
    const int spare = spare_cells(knobs);
    const int due = knobs.spacing + lattice_.noise.white({from.last_toggle, 0, 0}, channel::toggle,
                                                         (2 * std::max(spare, 0)) + 1);
    if (spare >= 0 && from.travelled - from.last_toggle >= due &&
        toggle_fits(lattice_, from, target_)) {
      out.push_back(lattice_.toggle(from.at));
    } else {
      lattice_.strides(from, out);
    }
  }

  [[nodiscard]] int64_t cost(const Trail& /*from*/, const Stride& stride) const override {
    return terrain_cost(stride) +
           (int64_t{lattice_.crowding(stride)} * lattice_.recipe.tuning.repulsion);
  }
};

/// The anchor's pull leaves only strides that run down its slope; the route so far is a wall.
class PotentialPolicy final : public LegPolicy {
 public:
  using LegPolicy::LegPolicy;

 private:
  [[nodiscard]] int64_t cost(const Trail& /*from*/, const Stride& stride) const override {
    if (!lattice_.direct(stride, target_) || lattice_.blocked(stride)) return forbidden;
    return terrain_cost(stride);
  }
};

}  // namespace

bool plan_by_noise(Lattice& lattice) {
  const Cell goal = lattice.tour().back();
  const Tuning& tuning = lattice.recipe.tuning;
  const int64_t drift = 1200 / tuning.winding;
  StateTable visits;
  const auto key = [&](Cell at) { return state_key(lattice.recipe.size, at, 0, 0); };
  Strides strides;
  while (lattice.distance(lattice.head.at, goal) > 0) {
    const Trail from = lattice.head;
    if (from.travelled > 20 * lattice.length) return false;
    const Knobs& knobs = lattice.knobs(from);
    const int spare = spare_cells(knobs);
    if (spare >= 0 && from.travelled - from.last_toggle >= knobs.spacing &&
        toggle_fits(lattice, from, goal) &&
        lattice.noise.white(from.at, channel::toggle, spare + 1) == 0) {
      lattice.lay(lattice.toggle(from.at));
      continue;
    }
    ++visits[key(from.at)];
    strides.clear();
    lattice.strides(from, strides);
    lattice.meter.charge(Cost::level_state + Cost::level_move.times(strides));
    const auto height = [&](const Stride& stride) {
      const int nearer = lattice.distance(from.at, goal) - lattice.distance(stride.to, goal);
      return (stride.cost * tuning.roughness / 100) - (drift * nearer / stride.length) +
             (int64_t{tuning.repulsion} * visits.find(key(stride.to)));
    };
    lattice.lay(
        *std::min_element(strides.begin(), strides.end(),
                          [&](const Stride& a, const Stride& b) { return height(a) < height(b); }));
  }
  return true;
}

bool plan_by_penalty(Lattice& lattice) {
  PenaltyPolicy policy(lattice);
  const Vector<Cell> tour = lattice.tour();
  return std::all_of(tour.begin(), tour.end(), [&](Cell stop) { return policy.extend(stop); });
}

bool plan_by_potential(Lattice& lattice) {
  return plan_through_anchors(
      lattice, [](Lattice& in, Cell target) { return PotentialPolicy(in).extend(target); });
}

}  // namespace gg::levels
