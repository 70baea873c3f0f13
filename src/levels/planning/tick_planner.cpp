#include <algorithm>

#include "levels/planning/anchors.hpp"
#include "levels/planning/leg_search.hpp"
#include "levels/planning/methods.hpp"

namespace gg::levels {
namespace {

/// Cells kept for each tick. The whole table would be cells x ticks.
constexpr size_t beam = 24;
/// Ticks of waiting that a ride is best preceded by: time for a person to see it coming.
constexpr int ideal_wait = 2;
constexpr int64_t wait_cost = 150;

/// Forward dynamic programming: the cheapest way to be in each cell at tick t follows from the
/// ticks before it. Each way carries the riding that it owes the knobs, and pays for that debt at
/// every tick, which spreads the rides into an even beat.
class TickPlanner {
 public:
  TickPlanner(Lattice& lattice, Cell target) : lattice_(lattice), target_(target) {}

  bool extend() {
    ticks_.push_back({{lattice_.head, {}, 0, 0}});
    uint32_t best = 0;
    int64_t best_cost = INT64_MAX;
    for (size_t tick = 0; tick < ticks_.size(); ++tick) {
      const Vector<LegNode> row = std::move(ticks_[tick]);
      for (const LegNode& node : row) {
        const auto index = static_cast<uint32_t>(tree_.size());
        tree_.push_back(node);
        if (lattice_.distance(node.trail.at, target_) > 0) {
          expand(node, index);
          continue;
        }
        // By the tick, or the way that rides least would win for being the shortest.
        const int64_t cost = (node.cost / static_cast<int64_t>(tick + 1)) + (4 * owing(node.trail));
        if (cost < best_cost) {
          best_cost = cost;
          best = index;
        }
      }
    }
    if (best_cost == INT64_MAX) return false;
    for (const Stride& stride : strides_to(tree_, best)) lattice_.lay(stride);
    return true;
  }

 private:
  [[nodiscard]] int64_t owing(const Trail& trail) const {
    const int64_t tenths = trail.debt * 10 / whole;
    return tenths * tenths * lattice_.recipe.tuning.eagerness / 2500;
  }

  void expand(const LegNode& node, uint32_t index) {
    const Trail& from = node.trail;
    const Knobs& knobs = lattice_.knobs(from);
    strides_.clear();
    lattice_.strides(from, strides_);
    if (knobs.ride > 0) lattice_.lanes(from, strides_);
    lattice_.meter.charge(Cost::level_state + Cost::level_move.times(strides_));
    for (Stride stride : strides_) {
      if (!lattice_.direct(stride, target_)) continue;
      int64_t cost = node.cost;
      if (stride.kind == Stride::Kind::ride) {
        stride = lattice_.timed(stride, from.tick);
        const int departure = lattice_.departure(stride, from.tick);
        if (departure - from.last_arrival < knobs.gap) continue;
        cost += wait_cost * std::abs(departure - from.tick - lattice_.rides.lead - ideal_wait);
      }
      if (lattice_.blocked(stride)) continue;
      const Trail trail = lattice_.after(from, stride);
      const int64_t terrain = stride.cost * lattice_.recipe.tuning.roughness / 100;
      cost += stride.ticks * (terrain + ((owing(from) + owing(trail)) / 2));
      keep({trail, stride, index, cost});
    }
  }

  void keep(const LegNode& node) {
    const auto tick = static_cast<size_t>(node.trail.tick - lattice_.head.tick);
    if (tick >= ticks_.size()) ticks_.resize(tick + 1);
    Vector<LegNode>& row = ticks_[tick];
    auto rival = std::find_if(row.begin(), row.end(), [&](const LegNode& other) {
      return other.trail.at == node.trail.at;
    });
    if (rival == row.end()) {
      if (row.size() < beam) {
        row.push_back(node);
        return;
      }
      rival = std::max_element(row.begin(), row.end(),
                               [](const LegNode& a, const LegNode& b) { return a.cost < b.cost; });
    }
    if (node.cost < rival->cost) *rival = node;
  }

  Lattice& lattice_;
  Cell target_;
  /// The ways that arrive at each tick since the start of the leg.
  Vector<Vector<LegNode>> ticks_;
  Vector<LegNode> tree_;
  Strides strides_;
};

bool plan_leg(Lattice& lattice, Cell target) { return TickPlanner(lattice, target).extend(); }

}  // namespace

bool plan_by_ticks(Lattice& lattice) {
  const Vector<Cell> tour = lattice.tour();
  return std::all_of(tour.begin(), tour.end(), [&](Cell stop) { return plan_leg(lattice, stop); });
}

bool plan_mixed(Lattice& lattice) { return plan_through_anchors(lattice, plan_leg); }

}  // namespace gg::levels
