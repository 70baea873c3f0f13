#include "match/drivers/recorder.hpp"

namespace gg {

void Recorder::note(const Simulation& simulation) {
  const State& state = simulation.state();
  if (state.frame != 0 && state.frame % checkpoint_interval == 0) {
    checkpoints_.push(state.fingerprint);
  }
  inputs_.note(state.frame, state.input, simulation.bundle().channels);
}

Recording Recorder::recording(const Simulation& simulation) const {
  return {.start = simulation.start(),
          .inputs = {.channels = simulation.bundle().channels, .packed = inputs_.text()},
          .checkpoints = checkpoints_.items(),
          .frames = simulation.frame(),
          .fingerprint = simulation.state().fingerprint};
}

}  // namespace gg
