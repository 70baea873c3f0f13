#include "world/clock.hpp"

#include <algorithm>
#include <cmath>

#include "world/misuse.hpp"

namespace gg {

Frame frames_for(double seconds) {
  return static_cast<Frame>(std::max(1.0, std::floor((seconds * frames_per_second) + 0.5)));
}

void Clock::check_room() const {
  if (timers_.size() == limit::timers) {
    throw Misuse(slip::too_many_timers, {{"maximo", limit::timers}});
  }
}

Id Clock::take_due(double horizon, double world_horizon, Id id) {
  const auto found = std::ranges::find_if(
      timers_.after(id), timers_.end(),
      [&](const Timer& timer) { return timer.due < (timer.in_world ? world_horizon : horizon); });
  if (found == timers_.end()) return 0;
  const Timer timer = *found;
  if (timer.period == 0) {
    timers_.remove(timer.id);
  } else {
    timers_.find(timer.id)->due += timer.period;
  }
  return timer.id;
}

}  // namespace gg
