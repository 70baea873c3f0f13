#pragma once

#include <deque>

#include "playability/policy.hpp"
#include "world/input.hpp"

namespace gg::playability {

/// What makes a bot play like a person.
struct Skill {
  /// Frames from deciding to pressing.
  uint32_t delay_frames = 0;
  /// The chance that a slip begins in a frame, in thousandths.
  uint32_t slip_permille = 0;
};

/// Stands between what a bot means to press and what the match receives.
class Hands {
 public:
  /// A slip leaves the controls as they were for a fifth of a second.
  static constexpr uint32_t slip_frames = 12;

  Hands(Skill skill, uint32_t seed) : skill_(skill), random_(player_random(seed)) {}

  /// Once per frame. A turn's move goes through at once, as its index would be stale later.
  [[nodiscard]] Input press(Input intent) {
    pending_.push_back(intent.players);
    // Drawn in every frame, so that a higher chance adds to the slips of a lower one.
    if (random_.below(1000) < skill_.slip_permille) slipping_ = slip_frames;
    if (pending_.size() > skill_.delay_frames) {
      if (slipping_ == 0) held_ = pending_.front();
      pending_.pop_front();
    }
    if (slipping_ > 0) --slipping_;
    intent.players = held_;
    return intent;
  }

 private:
  using Controls = decltype(Input::players);

  Skill skill_;
  Random random_;
  std::deque<Controls> pending_;
  Controls held_{};
  uint32_t slipping_ = 0;
};

}  // namespace gg::playability
