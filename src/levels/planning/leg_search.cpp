#include "levels/planning/leg_search.hpp"

namespace gg::levels {
namespace {

constexpr size_t node_budget = 60000;

}  // namespace

std::optional<Strides> LegPolicy::find(Cell target) {
  target_ = target;
  const Recipe& recipe = lattice_.recipe;
  // The estimate is an average cell's cost, not the least. A skeleton need not be the cheapest
  // route, and this keeps the search in a thin tube however large the level is.
  const int64_t estimate = cell_cost + (Noise::range * recipe.tuning.roughness / 160);
  const auto key = [&](const Trail& trail) {
    return state_key(recipe.size, trail.at, trail.layer, trail.tick % period());
  };

  Vector<LegNode> tree{{lattice_.head, {}, 0, 0}};
  StateTable closed;
  Frontier frontier;
  frontier.push(0, 0);
  Strides strides;
  while (!frontier.empty() && tree.size() < node_budget) {
    const uint32_t index = frontier.pop().node;
    const LegNode node = tree[index];
    if (lattice_.distance(node.trail.at, target) == 0) return strides_to(tree, index);
    if (closed[key(node.trail)]++ > 0) continue;
    strides.clear();
    offer(node.trail, strides);
    lattice_.meter.charge(Cost::level_state + Cost::level_move.times(strides));
    for (const Stride& stride : strides) {
      const Trail trail = lattice_.after(node.trail, stride);
      if (closed.find(key(trail)) > 0) continue;
      const int64_t price = cost(node.trail, stride);
      if (price == forbidden) continue;
      frontier.push(node.cost + price + (estimate * lattice_.distance(trail.at, target)),
                    static_cast<uint32_t>(tree.size()));
      tree.push_back({trail, stride, index, node.cost + price});
    }
  }
  return std::nullopt;
}

bool LegPolicy::extend(Cell target) {
  const std::optional<Strides> leg = find(target);
  if (!leg) return false;
  for (const Stride& stride : *leg) lattice_.lay(stride);
  return true;
}

}  // namespace gg::levels
