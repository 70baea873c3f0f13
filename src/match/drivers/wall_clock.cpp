#include "match/drivers/wall_clock.hpp"

#include <chrono>

namespace gg {

int64_t system_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

int64_t WallClock::time_of(Frame frame) {
  if (frame >= times_.size()) remember(frame, source_ ? source_(frame) : system_ms());
  return times_[frame];
}

void WallClock::remember(Frame frame, int64_t ms) {
  if (frame >= times_.size()) times_.resize(frame + 1, ms);
}

}  // namespace gg
