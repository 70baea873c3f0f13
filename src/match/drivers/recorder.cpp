#include "match/drivers/recorder.hpp"

namespace gg {

void Recorder::note(const Simulation& simulation) {
  const State& state = simulation.state();
  if (state.frame != 0 && state.frame % checkpoint_interval == 0) {
    checkpoints_.push(state.fingerprint);
  }
  if (state.input == last_) return;
  const std::vector<Channel>& channels = simulation.bundle().channels;
  for (uint32_t i = 0; i < channels.size(); ++i) {
    const int64_t value = channels[i].get(state.input);
    if (value != channels[i].get(last_)) {
      changes_.push({.frame = state.frame, .channel = i, .value = value});
    }
  }
  last_ = state.input;
}

Recording Recorder::recording(const Simulation& simulation) const {
  return {.start = simulation.start(),
          .changes = changes_.items(),
          .checkpoints = checkpoints_.items(),
          .frames = simulation.frame(),
          .fingerprint = simulation.state().fingerprint};
}

}  // namespace gg
