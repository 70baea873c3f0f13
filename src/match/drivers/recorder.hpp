#pragma once

#include "match/simulation.hpp"
#include "match/stored/recording.hpp"

namespace gg {

/// Keeps what a simulation has been through. A copy is cheap, and goes with a saved image.
class Recorder {
 public:
  /// Call it after each frame, 0 included.
  void note(const Simulation& simulation);
  /// All of a recording but its claim, and not assisted. The last frame noted must be the current.
  [[nodiscard]] Recording recording(const Simulation& simulation) const;

 private:
  InputPacker inputs_;
  History<uint64_t> checkpoints_;
};

}  // namespace gg
