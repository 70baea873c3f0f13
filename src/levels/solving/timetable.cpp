#include "levels/solving/timetable.hpp"

#include <iterator>

namespace gg::levels {

Timetable::Timetable(const Level& level, bool with_platforms)
    : size_(level.size), period_(level.period) {
  if (level.platforms.empty() && level.obstacles.empty()) return;
  visited_.resize(static_cast<size_t>(size_.cells()));
  for (int tick = 0; tick < period_; ++tick) {
    for (const Mover& obstacle : level.obstacles) enter_obstacle(obstacle, tick);
    if (!with_platforms) continue;
    uint32_t number = 0;
    for (const Mover& platform : level.platforms) enter_platform(platform, ++number, tick);
  }
}

void Timetable::enter_platform(const Mover& platform, uint32_t number, int tick) {
  const Cell heading = platform.heading(tick);
  const bool rests = heading == Cell{};
  for (int i = 0; i < platform.width; ++i) {
    const Cell cell = platform.at(tick) + Cell{i, 0, 0};
    entry(cell + heading, platform.layer, tick) |= Traffic::platform_passes;
    uint32_t& bits = entry(cell, platform.layer, tick);
    bits |= Traffic::platform_passes;
    const bool exactly_here = rests || tick % platform.pace == 0;
    if (!exactly_here || Traffic{bits}.platform() >= 0) continue;
    bits |= (number << Traffic::platform_shift) | (rests ? Traffic::platform_rests : 0);
  }
}

void Timetable::enter_obstacle(const Mover& obstacle, int tick) {
  const Cell heading = obstacle.heading(tick);
  entry(obstacle.at(tick) + heading, obstacle.layer, tick) |= Traffic::obstacle_passes;
  uint32_t& bits = entry(obstacle.at(tick), obstacle.layer, tick);
  bits |= Traffic::obstacle_passes;
  if (tick % obstacle.pace == 0) bits |= Traffic::obstacle_here;
  for (size_t d = 0; d < std::size(directions); ++d) {
    if (directions[d] == heading) bits |= Traffic::obstacle_leaves(d);
  }
}

uint32_t& Timetable::entry(Cell cell, int layer, int tick) {
  visited_[static_cast<size_t>(size_.index(cell))] = true;
  return table_[state_key(size_, cell, layer, tick)];
}

}  // namespace gg::levels
