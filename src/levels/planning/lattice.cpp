#include "levels/planning/lattice.hpp"

#include <algorithm>

namespace gg::levels {

Stride Lattice::timed(Stride lane, int tick) const {
  const int period = recipe.period;
  lane.ticks += (lane.phase + period - (departure(lane, tick) % period)) % period;
  return lane;
}

Trail Lattice::after(Trail trail, const Stride& stride) const {
  trail.debt += int64_t{std::max(knobs(trail).ride, 0)} * stride.ticks;
  if (stride.kind == Stride::Kind::toggle) {
    trail.layer = 1 - trail.layer;
    trail.last_toggle = trail.travelled;
  } else if (stride.kind == Stride::Kind::ride) {
    trail.debt -= whole * stride.cells * rides.pace;
    trail.last_arrival = trail.tick + stride.ticks - rides.tail;
  }
  trail.at = stride.to;
  trail.tick += stride.ticks;
  trail.travelled += stride.length;
  return trail;
}

void Lattice::lay(Stride stride) {
  stride.tick = head.tick;
  stride.layer = head.layer;
  skeleton.strides.push_back(stride);
  occupy(stride);
  head = after(head, stride);
}

Mover shuttle(Cell home, Cell step, int cells, int entries, int pace, int departure) {
  Mover mover;
  mover.pace = pace;
  const int turn = cells + (entries / 2);
  const int first = entries - (departure / pace % entries);
  for (int i = 0; i < entries; ++i) {
    const int since = (first + i) % entries;
    mover.track.push_back(home + (step * std::clamp(std::min(since, turn - since), 0, cells)));
  }
  return mover;
}

}  // namespace gg::levels
