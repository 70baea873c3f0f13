#include "levels/planning/anchors.hpp"

#include <algorithm>

namespace gg::levels {
namespace {

constexpr int candidates = 6;
constexpr int tries_per_leg = 12;

/// How far along the route each switch is.
Vector<int> schedule(Lattice& lattice) {
  const Recipe& recipe = lattice.recipe;
  const int sections = count_of(recipe.sections);
  const int last = lattice.length - lattice.toggle(lattice.head.at).length - 1;
  Vector<int> places;
  for (int s = 0; s < sections; ++s) {
    const Knobs& knobs = recipe.sections[static_cast<size_t>(s)];
    if (knobs.density == 0) continue;
    const int begin = ((lattice.length * s) + sections - 1) / sections;
    const int span = (((lattice.length * (s + 1)) + sections - 1) / sections) - begin;
    const int64_t rounded = ((int64_t{knobs.density} * span) + (50 * whole)) / (100 * whole);
    const int count = std::max(static_cast<int>(rounded), places.empty() ? 1 : 0);
    if (count == 0) continue;
    const int play = std::max(0, (span / count) - knobs.spacing) * recipe.tuning.jitter / 200;
    // One pair of each section is as close as the knob allows, so that the knob is felt.
    const int64_t tight = count > 1 ? lattice.random.between(1, count - 1) : -1;
    for (int i = 0; i < count; ++i) {
      const int beat = begin + (span * ((2 * i) + 1) / (2 * count));
      const int earliest = places.empty() ? 1 : places.back() + knobs.spacing;
      const int loose = beat + static_cast<int>(lattice.random.between(-play, play));
      const int place = i == tight ? earliest : std::max(earliest, std::min(loose, last));
      if (place <= last) places.push_back(place);
    }
  }
  return places;
}

/// Of a few places `cells` away, the one that the earlier anchors push on least.
Cell choose_anchor(Lattice& lattice, const Vector<Cell>& earlier, int cells) {
  Cell best = lattice.head.at;
  int64_t lowest = INT64_MAX;
  for (int i = 0; i < candidates; ++i) {
    const Cell candidate = lattice.anchor(cells);
    if (candidate == lattice.head.at) continue;
    int64_t potential = lattice.noise.smooth(candidate, channel::terrain);
    for (const Cell& anchor : earlier) {
      const int64_t distance = 1 + lattice.distance(anchor, candidate);
      potential += int64_t{4000} * lattice.recipe.tuning.repulsion / (distance * distance);
    }
    lattice.meter.charge(Cost::level_state + Cost::level_cells.times(earlier));
    if (potential < lowest) {
      lowest = potential;
      best = candidate;
    }
  }
  return best;
}

bool travel_to(int place, Lattice& lattice, Vector<Cell>& anchors, LegPlanner plan_leg) {
  int failures = 0;
  while (lattice.head.travelled < place) {
    const int left = place - lattice.head.travelled;
    const int legs = (left + lattice.longest_leg() - 1) / lattice.longest_leg();
    const Cell target = choose_anchor(lattice, anchors, left / legs);
    if (target != lattice.head.at && plan_leg(lattice, target)) {
      anchors.push_back(lattice.head.at);
    } else if (++failures == tries_per_leg) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool plan_through_anchors(Lattice& lattice, LegPlanner plan_leg) {
  Vector<Cell> anchors{lattice.head.at};
  for (const int place : schedule(lattice)) {
    if (!travel_to(place, lattice, anchors, plan_leg)) return false;
    lattice.lay(lattice.toggle(lattice.head.at));
  }
  return travel_to(lattice.length, lattice, anchors, plan_leg);
}

}  // namespace gg::levels
