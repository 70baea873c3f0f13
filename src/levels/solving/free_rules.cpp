#include "levels/solving/free_rules.hpp"

#include <iterator>

namespace gg::levels {

bool FreeRules::struck(const State& state) const {
  return timetable_.at(state.at, state.layer, state.tick).has(Traffic::obstacle_here);
}

bool FreeRules::can_start(const State& state) const {
  return level_.passable(state.at, state.layer) && !struck(state);
}

void FreeRules::moves(const State& from, Path& out) const {
  const auto offer = [&](Action action, Cell at, int layer) {
    const State to{at, layer, from.tick + 1};
    if (!struck(to)) out.push_back({action, to, {}});
  };
  const int layer = from.layer;
  const bool aboard = !level_.passable(from.at, layer);
  Cell carried;
  if (aboard) {
    const int platform = timetable_.at(from.at, layer, from.tick).platform();
    carried = level_.platforms[static_cast<size_t>(platform)].heading(from.tick);
  }
  if (level_.period > 1 && carried == Cell{}) offer(Action::wait, from.at, layer);

  for (size_t d = 0; d < std::size(directions); ++d) {
    const Cell next = from.at + directions[d];
    if (level_.tile(next, layer) == Tile::solid) continue;
    const bool swaps = timetable_.at(next, layer, from.tick).has(Traffic::obstacle_leaves(d ^ 1U));
    if (swaps) continue;
    if (level_.passable(next, layer)) {
      offer(aboard ? Action::alight : Action::walk, next, layer);
    } else if (aboard) {
      if (directions[d] == carried) offer(Action::ride, next, layer);
    } else if (timetable_.at(next, layer, from.tick + 1).platform() >= 0) {
      offer(Action::board, next, layer);
    }
  }

  if (allowed_.toggles && level_.layers() == 2 && level_.tile(from.at, layer) == Tile::toggle &&
      level_.passable(from.at, 1 - layer)) {
    offer(Action::toggle, from.at, 1 - layer);
  }
}

}  // namespace gg::levels
