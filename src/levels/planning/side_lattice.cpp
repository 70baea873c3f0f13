#include "levels/planning/side_lattice.hpp"

#include <algorithm>

namespace gg::levels {
namespace {

using Kind = Stride::Kind;

constexpr int start_x = 2;
/// The route starts on level ground, with time to look around.
constexpr int calm_columns = 3;
constexpr int tour_leg = 24;
constexpr int row_cost = 70;
/// For passing up a column at which the hazard knob asks for a pit.
constexpr int tameness_cost = 900;

}  // namespace

SideLattice::SideLattice(const Recipe& the_recipe, Random& the_random, Meter& the_meter)
    : Lattice(the_recipe, the_random, the_meter),
      lowest_(pit_depth + 1),
      highest_(recipe.size.height - room() - pit_depth - 1),
      goal_x_(recipe.size.width - 1 - start_x),
      last_on_row_(static_cast<size_t>(recipe.size.height), Trail::never) {
  // In a tall level, a relief over all its height would be steeper than stairs can follow.
  const int span = std::min(highest_ - lowest_ + 1, 12);
  const int base = (lowest_ + highest_ + 1 - span) / 2;
  for (int x = 0; x < recipe.size.width; ++x) {
    const int height = noise.smooth({x, 0, 0}, channel::terrain);
    relief_.push_back(base + (height * span / Noise::range));
  }
  head.at = {start_x, relief_[start_x], 0};
  length = goal_x_ - start_x;
}

Vector<Cell> SideLattice::tour() {
  Vector<Cell> stops;
  // Only the penalty has a use for waypoints here: it is what was laid before that it avoids.
  if (recipe.method == Method::np_astar) {
    for (int x = start_x + tour_leg; x < goal_x_; x += tour_leg) stops.push_back({x, 0, 0});
  }
  stops.push_back({goal_x_, 0, 0});
  return stops;
}

void SideLattice::offer(Stride stride, Strides& out) const {
  const Cell to = stride.to;
  if (to.x > goal_x_ || to.y < lowest_ || to.y > highest_) return;
  stride.length = to.x - stride.from.x;
  stride.cost += row_cost * std::min(4, std::abs(to.y - relief_[static_cast<size_t>(to.x)]));
  out.push_back(stride);
}

void SideLattice::strides(const Trail& from, Strides& out) const {
  const Cell at = from.at;
  const Profile& profile = recipe.profile;
  const Cell column{at.x, 0, 0};
  const bool calm = from.travelled < calm_columns;
  const bool pit = !calm && noise.white(column, channel::hazard, 3 * whole) < knobs(from).hazard;
  const int tameness = pit ? tameness_cost : 0;
  offer({.kind = Kind::walk, .from = at, .to = at + Cell{1, 0, 0}, .cost = tameness}, out);
  if (calm) return;

  // No jump takes longer than this. Where one is quicker, the hero has time to spare.
  const int ticks = profile.reach + 1 + landing;
  const int climb = std::min(profile.jump, 2);
  for (int rise = -climb; rise <= climb; ++rise) {
    if (rise == 0) continue;
    const int cost = 25 + (tameness / (1 + landing));
    offer({Kind::step, at, at + Cell{1 + landing, rise, 0}, 0, ticks, cost}, out);
  }
  if (!pit) return;
  const int across = 3 + noise.white(column, channel::shape, profile.reach - 2);
  const int slope = climb > 1 && 4 * across <= 3 * profile.reach ? 1 : 0;
  for (int rise = -slope; rise <= slope; ++rise) {
    offer({Kind::leap, at, at + Cell{across + landing, rise, 0}, 0, ticks}, out);
  }
}

void SideLattice::lanes(const Trail& from, Strides& out) const {
  if (from.travelled < calm_columns) return;
  const auto lane = [&](int number, Cell travel) {
    const int cells = manhattan(travel, {});
    const int steps = recipe.period / rides.pace;
    offer({.kind = Kind::ride,
           .from = from.at,
           .to = from.at + travel + Cell{platform_width + landing, 0, 0},
           .ticks = rides.lead + (cells * rides.pace) + rides.tail,
           .cells = cells,
           .phase = rides.pace * noise.white(from.at, channel::phase + number, steps)},
          out);
  };
  const int choices = rides.longest - rides.shortest + 1;
  lane(0, {rides.longest, 0, 0});
  for (int i = 1; i <= 3; ++i) {
    lane(i, {rides.shortest + noise.white(from.at, channel::lane + i, choices), 0, 0});
  }
  // A lift only goes against gravity, and higher than a jump: any other could be done without.
  const int lift = recipe.profile.jump + 2;
  const bool inverted = recipe.mechanic == Mechanic::gravity && from.layer == 1;
  if (lift <= rides.longest) lane(4, {0, inverted ? -lift : lift, 0});
}

Stride SideLattice::toggle(Cell at) const {
  // The level stretch after a switch is where a running hero comes down.
  const int run = landing + 1;
  const int fall = recipe.mechanic == Mechanic::gravity ? recipe.profile.reach + 1 : 2;
  return {Kind::toggle, at, at + Cell{run, 0, 0}, run, fall + run};
}

int SideLattice::crowding(const Stride& stride) const {
  const int since = stride.to.x - last_on_row_[static_cast<size_t>(stride.to.y)];
  return since < tour_leg ? stride.length : 0;
}

void SideLattice::occupy(const Stride& stride) {
  last_on_row_[static_cast<size_t>(stride.to.y)] = stride.to.x;
}

}  // namespace gg::levels
