#include "world/clock.hpp"

#include <algorithm>
#include <cmath>
#include <string>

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

ptrdiff_t Clock::first_from(Id id) const {
  return std::partition_point(timers_.begin(), timers_.end(),
                              [id](const Timer& timer) { return timer.id < id; }) -
         timers_.begin();
}

bool Clock::pending(Id id) const {
  const auto timer = timers_.begin() + first_from(id);
  return timer != timers_.end() && timer->id == id;
}

void Clock::cancel(Id id) {
  if (pending(id)) timers_.erase(timers_.begin() + first_from(id));
}

Id Clock::take_due(Frame now, Id id) {
  const auto timer = std::find_if(timers_.begin() + first_from(id + 1), timers_.end(),
                                  [now](const Timer& candidate) { return candidate.due <= now; });
  if (timer == timers_.end()) return 0;
  const Id due = timer->id;
  if (timer->period == 0) {
    timers_.erase(timer);
  } else {
    timer->due += timer->period;
  }
  return due;
}

}  // namespace gg
