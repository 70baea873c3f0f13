#pragma once

#include <map>

#include "match/move_name.hpp"
#include "match/simulation.hpp"

// The input of an online match, which comes as changes and has its move by name.

namespace gg {

/// Within a frame, a later change to a channel wins.
using ChangesByFrame = std::multimap<Frame, Change>;

/// What is still held in `frame` of the input before it. The wall clock goes by the frames.
[[nodiscard]] inline Input carried_over(Input input, Frame frame, int64_t first_wall_ms) {
  input.drop_moments();
  input.wall_ms = first_wall_ms + (int64_t{frame} * 1000 / frames_per_second);
  return input;
}

inline void apply_changes(Input& input, const ChangesByFrame& changes, Frame frame,
                          const Bundle& bundle) {
  for (auto [next, end] = changes.equal_range(frame); next != end; ++next) {
    bundle.channels[next->second.channel].set(input, next->second.value);
  }
}

inline void step_by_name(Simulation& simulation, Input input) {
  input.play = move_named(simulation.state().turn, input.play);
  simulation.step(input);
}

}  // namespace gg
