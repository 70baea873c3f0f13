#include "match/drivers/tape.hpp"

#include <algorithm>

namespace gg {

Input Tape::next_input(const Simulation& simulation) {
  const Frame next = simulation.frame() + 1;
  return covers(next) ? place_.advance_to(next) : Input{};
}

bool Tape::ends_without_verdict() const {
  const std::optional<JsonReader> code = claimed_fault(JsonReader::open(recording_->claim));
  return code && code->equals(name_of(fault_names, FaultCode::memory));
}

void Tape::compare(const Simulation& simulation) {
  const Recording& tape = *recording_;
  const Frame frame = simulation.frame();
  const bool last = frame == tape.frames;
  if (!covers(frame) || first_difference_ || (last && ends_without_verdict())) return;

  const uint64_t fingerprint = simulation.state().fingerprint;
  bool holds = last ? fingerprint == tape.fingerprint : !simulation.over();
  if (frame != 0 && frame % tape.interval == 0) {
    const size_t index = (frame / tape.interval) - 1;
    holds = holds && (index >= tape.checkpoints.size() || tape.checkpoints[index] == fingerprint);
  }
  reached_ = std::max(reached_, frame);
  if (!holds) first_difference_ = frame;
}

}  // namespace gg
