#include <algorithm>

#include "levels/planning/leg_search.hpp"
#include "levels/planning/methods.hpp"

namespace gg::levels {
namespace {

/// A* cannot count the riding done so far: that would multiply its states by every total. So the
/// knobs act through the field instead. Platforms leave only from a share of the cells, and riding
/// is cheaper than walking.
class LanePolicy final : public LegPolicy {
 public:
  LanePolicy(Lattice& lattice, bool in_time) : LegPolicy(lattice), in_time_(in_time) {}

 private:
  void offer(const Trail& from, Strides& out) const override {
    const int64_t ride = lattice_.knobs(from).ride;
    const int64_t wanted = ride * lattice_.recipe.tuning.eagerness / 100;
    const int64_t ride_ticks = int64_t{lattice_.rides.longest} * lattice_.rides.pace;
    const int64_t stations = wanted * whole / ((whole - ride) * ride_ticks);
    if (lattice_.noise.white(from.at, channel::toggle, whole) < stations * (in_time_ ? 2 : 1)) {
      lattice_.lanes(from, out);
      if (in_time_) {
        for (Stride& lane : out) lane = lattice_.timed(lane, from.tick);
      }
    }
    lattice_.strides(from, out);
  }

  [[nodiscard]] int64_t cost(const Trail& from, const Stride& stride) const override {
    if (!lattice_.direct(stride, target_) || lattice_.blocked(stride)) return forbidden;
    if (stride.kind != Stride::Kind::ride) return terrain_cost(stride);
    const int wait = lattice_.departure(stride, from.tick) - from.tick - lattice_.rides.lead;
    return (cell_cost * stride.length / 4) + (cell_cost * wait);
  }

  [[nodiscard]] int period() const override { return in_time_ ? lattice_.recipe.period : 1; }

  bool in_time_;
};

}  // namespace

bool plan_still(Lattice& lattice) {
  LanePolicy policy(lattice, false);
  for (const Cell stop : lattice.tour()) {
    const std::optional<Strides> leg = policy.find(stop);
    if (!leg) return false;
    // The animation: each platform keeps whatever phase it has, and the hero waits for it.
    for (const Stride& stride : *leg) {
      const bool rides = stride.kind == Stride::Kind::ride;
      lattice.lay(rides ? lattice.timed(stride, lattice.head.tick) : stride);
    }
  }
  return true;
}

bool plan_in_time(Lattice& lattice) {
  LanePolicy policy(lattice, true);
  const Vector<Cell> tour = lattice.tour();
  return std::all_of(tour.begin(), tour.end(), [&](Cell stop) { return policy.extend(stop); });
}

}  // namespace gg::levels
