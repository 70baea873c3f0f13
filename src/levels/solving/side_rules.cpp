#include "levels/solving/side_rules.hpp"

namespace gg::levels {
namespace {

/// A platform in the way could catch the hero where the move does not expect it.
constexpr uint32_t any_mover = Traffic::obstacle_passes | Traffic::platform_passes;

}  // namespace

bool SideRules::on_ground(Cell at, int layer) const {
  return level_.tile(under(at, layer), layer) == Tile::solid;
}

bool SideRules::clear(Cell at, int layer, int first, int last, uint32_t of) const {
  if (!level_.passable(at, layer)) return false;
  for (int tick = first; tick <= last; ++tick) {
    if (timetable_.at(at, layer, tick).has(of)) return false;
  }
  return true;
}

bool SideRules::floor(Cell cell, int layer, int first, int last) const {
  if (level_.tile(cell, layer) == Tile::solid) return true;
  for (int tick = first; tick <= last; ++tick) {
    if (!timetable_.at(cell, layer, tick).has(Traffic::platform_rests)) return false;
  }
  return true;
}

bool SideRules::can_start(const State& state) const {
  return level_.passable(state.at, state.layer) && on_ground(state.at, state.layer);
}

void SideRules::moves(const State& from, Path& out) const {
  const auto [at, layer, tick] = from;
  if (!floor(under(at, layer), layer, tick, tick)) {
    ride(from, out);
    return;
  }
  if (!clear(at, layer, tick, tick, any_mover)) return;
  if (level_.period > 1) out.push_back({Action::wait, {at, layer, tick + 1}, {}});
  for (const int direction : {1, -1}) {
    walk(from, direction, out);
    for (const Arc& arc : arcs_.jumps) {
      if (direction == 1 || arc.keys.frames > 0) fly(Action::jump, arc, from, direction, out);
    }
  }
  if (allowed_.toggles && level_.layers() == 2 && level_.tile(at, layer) == Tile::toggle) {
    fly(Action::toggle, arcs_.toggle, {at, 1 - layer, tick}, 0, out);
  }
}

void SideRules::ride(const State& from, Path& out) const {
  const auto [at, layer, tick] = from;
  const int index = timetable_.at(under(at, layer), layer, tick).platform();
  if (index < 0) return;
  const Mover& platform = level_.platforms[static_cast<size_t>(index)];
  const Cell to = at + platform.heading(tick);
  const int last = tick + platform.pace - 1;
  if (!on_ground(to, layer) && clear(at, layer, tick, last, Traffic::obstacle_passes) &&
      clear(to, layer, tick, last, Traffic::obstacle_passes)) {
    out.push_back({Action::ride, {to, layer, last + 1}, {}});
  }
}

void SideRules::walk(const State& from, int direction, Path& out) const {
  const auto [at, layer, tick] = from;
  const Cell to{at.x + direction, at.y, 0};
  if (!clear(to, layer, tick, tick, any_mover)) return;
  if (!floor(under(to, layer), layer, tick, tick)) {
    if (!timetable_.at(under(to, layer), layer, tick).has(any_mover)) {
      fly(Action::drop, arcs_.drop, from, direction, out);
    }
    return;
  }
  Action action = Action::walk;
  if (on_ground(at, layer) != on_ground(to, layer)) {
    action = on_ground(at, layer) ? Action::board : Action::alight;
  }
  out.push_back({action, {to, layer, tick + 1}, {direction, 0, level_.profile.tick_frames}});
}

void SideRules::fly(Action action, const Arc& arc, const State& from, int direction,
                    Path& out) const {
  const auto [at, layer, tick] = from;
  const int up = level_.up(layer);
  // A sweep's ticks are those of a flight that goes on falling, so they may outlast the move.
  int first_hit = INT32_MAX;
  for (const Sweep& sweep : arc.sweeps) {
    const Cell cell{at.x + (sweep.ahead * direction), at.y + (sweep.rise * up), 0};
    const int first = tick + sweep.first_tick;
    const int end = tick + sweep.landing_ticks;
    if (sweep.landing_ticks > 0 && floor(cell, layer, first, end - 1)) {
      const Cell to{cell.x, cell.y + up, 0};
      const Keys keys{arc.keys.frames > 0 ? direction : 0, arc.keys.delay, arc.keys.frames};
      if (first_hit >= end && clear(to, layer, first, end - 1, any_mover)) {
        out.push_back({action, {to, layer, end}, keys});
      }
      return;
    }
    if (!level_.passable(cell, layer)) return;
    if (!timetable_.busy(cell)) continue;
    for (int t = first; t <= tick + sweep.last_tick && t < first_hit; ++t) {
      if (timetable_.at(cell, layer, t).has(any_mover)) first_hit = t;
    }
  }
}

}  // namespace gg::levels
