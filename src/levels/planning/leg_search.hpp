#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "levels/planning/frontier.hpp"
#include "levels/planning/lattice.hpp"
#include "levels/solving/state_table.hpp"

namespace gg::levels {

/// A node of a planner's search tree. The root is node 0.
struct LegNode {
  Trail trail;
  Stride stride;
  uint32_t parent = 0;
  int64_t cost = 0;
};

[[nodiscard]] inline Strides strides_to(const Vector<LegNode>& tree, uint32_t last) {
  Strides strides;
  for (uint32_t i = last; i != 0; i = tree[i].parent) strides.push_back(tree[i].stride);
  std::reverse(strides.begin(), strides.end());
  return strides;
}

/// What makes one A* planner differ from another.
class LegPolicy {
 public:
  static constexpr int64_t forbidden = -1;
  /// The cost of a cell of route before the noise is added.
  static constexpr int64_t cell_cost = 64;

  explicit LegPolicy(Lattice& lattice) : lattice_(lattice) {}
  LegPolicy(const LegPolicy&) = delete;
  LegPolicy& operator=(const LegPolicy&) = delete;
  virtual ~LegPolicy() = default;

  /// The cheapest way that A* finds from the head of the route to `target`, within a budget.
  [[nodiscard]] std::optional<Strides> find(Cell target);
  /// Finds it and adds it to the route.
  [[nodiscard]] bool extend(Cell target);

 protected:
  virtual void offer(const Trail& from, Strides& out) const { lattice_.strides(from, out); }
  [[nodiscard]] virtual int64_t cost(const Trail& from, const Stride& stride) const = 0;
  /// The ticks over which two visits to a cell are different states.
  [[nodiscard]] virtual int period() const { return 1; }

  [[nodiscard]] int64_t terrain_cost(const Stride& stride) const {
    return (cell_cost + (stride.cost * lattice_.recipe.tuning.roughness / 100)) * stride.length;
  }

  Lattice& lattice_;
  Cell target_;
};

}  // namespace gg::levels
