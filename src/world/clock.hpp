#pragma once

#include "base/id_list.hpp"
#include "world/limits.hpp"

namespace gg {

/// Frames until a timer of `seconds` fires. At least one, so that `cada(0, ...)` cannot spin.
[[nodiscard]] Frame frames_for(double seconds);

/// Its times are frames, and it fires in the frame that is nearest to `due`.
struct Timer {
  Id id = 0;
  double due = 0;
  /// 0 fires once.
  double period = 0;
  /// Whether it goes by the world's time, which can be slowed.
  bool in_world = false;
};

/// Pending timers, in creation order. What they call is the room's business.
class Clock {
 public:
  /// Throws Misuse if no more timers fit.
  void check_room() const;
  /// `timer.id` must be above all earlier ones.
  void add(Timer timer) { timers_.add(timer.id, timer); }
  void cancel(Id id) { timers_.remove(id); }
  /// Takes the first timer after `id` that is due before its clock's horizon, rearming it if it
  /// repeats. 0 if there is none.
  [[nodiscard]] Id take_due(double horizon, double world_horizon, Id id);
  [[nodiscard]] bool pending(Id id) const { return timers_.find(id) != nullptr; }
  [[nodiscard]] const IdList<Timer>& timers() const { return timers_; }

 private:
  IdList<Timer> timers_;
};

}  // namespace gg
