#pragma once

#include "match/simulation.hpp"
#include "match/stored/recording.hpp"

namespace gg {

/// A recording, as a source of inputs and of fingerprints to compare.
class Tape {
 public:
  explicit Tape(std::shared_ptr<const Recording> recording)
      : recording_(std::move(recording)), place_(recording_->inputs.unpacker()) {}

  [[nodiscard]] const Recording& recording() const { return *recording_; }
  [[nodiscard]] bool covers(Frame frame) const { return frame <= recording_->frames; }
  /// The wall clock of frame 0.
  [[nodiscard]] int64_t first_wall_ms() const { return recording_->inputs.first().wall_ms; }
  /// The input of the next frame. Past the end, nothing is pressed.
  [[nodiscard]] Input next_input(const Simulation& simulation);
  /// Its place, which must go back whenever the simulation does.
  [[nodiscard]] InputUnpacker save() const { return place_; }
  void load(const InputUnpacker& place) { place_ = place; }

  /// Call it after each frame, 0 included.
  void compare(const Simulation& simulation);
  /// The last frame compared, and the first that differed.
  [[nodiscard]] Frame reached() const { return reached_; }
  [[nodiscard]] std::optional<Frame> first_difference() const { return first_difference_; }
  /// Running out of memory depends on the engine, so such an ending can be neither confirmed nor
  /// denied, and is not compared.
  [[nodiscard]] bool ends_without_verdict() const;

 private:
  std::shared_ptr<const Recording> recording_;
  InputUnpacker place_;
  Frame reached_ = 0;
  std::optional<Frame> first_difference_;
};

}  // namespace gg
