#pragma once

#include <span>

#include "match/drivers/recorder.hpp"
#include "match/drivers/shared_input.hpp"

namespace gg {

/// Plays an online match for the referee, who has every input before its frame. It takes the
/// changes that a `Rollback` does and gives the same match, but never guesses or goes back.
class Authority {
 public:
  Authority(std::shared_ptr<Game> game, Start start, int64_t wall_ms = 0)
      : simulation_(std::move(game), std::move(start), wall_ms), first_wall_ms_(wall_ms) {
    recorder_.note(simulation_);
  }

  /// For frames that are yet to be played, in any order of frames.
  void fix(std::span<const Change> changes) {
    for (const Change& change : changes) fixed_.emplace(change.frame, change);
  }

  /// Plays up to `target` or the end.
  void advance(Frame target) {
    while (simulation_.frame() < target && !simulation_.over()) {
      const Frame frame = simulation_.frame() + 1;
      Input input = carried_over(simulation_.state().input, frame, first_wall_ms_);
      apply_changes(input, fixed_, frame, simulation_.bundle());
      fixed_.erase(frame);
      step_by_name(simulation_, input);
      recorder_.note(simulation_);
    }
  }

  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  /// All of a recording but the claim.
  [[nodiscard]] Recording recording() const { return recorder_.recording(simulation_); }

 private:
  Simulation simulation_;
  Recorder recorder_;
  int64_t first_wall_ms_;
  ChangesByFrame fixed_;
};

}  // namespace gg
