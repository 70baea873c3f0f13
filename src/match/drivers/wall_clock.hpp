#pragma once

#include <functional>
#include <vector>

#include "world/limits.hpp"

namespace gg {

/// Milliseconds since 1970.
[[nodiscard]] int64_t system_ms();

/// The time of each frame, for a game that asks for the wall clock. A frame's time is read once, so
/// that the frame is the same when it is played again.
class WallClock {
 public:
  /// Gives milliseconds since 1970.
  using Source = std::function<int64_t(Frame)>;

  /// Without a source, it reads the system's clock.
  explicit WallClock(Source source = {}) : source_(std::move(source)) {}

  [[nodiscard]] int64_t time_of(Frame frame);
  /// For a frame whose time came from elsewhere, such as a recording.
  void remember(Frame frame, int64_t ms);

 private:
  Source source_;
  std::vector<int64_t> times_;
};

}  // namespace gg
