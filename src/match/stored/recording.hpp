#pragma once

#include "match/start.hpp"
#include "match/stored/bundle.hpp"
#include "match/stored/recorded_inputs.hpp"

namespace gg {

inline constexpr Frame checkpoint_interval = 60;

/// `Grabacion` (runtime/host/contract/types.ts).
struct Recording {
  Start start;
  bool assisted = false;
  RecordedInputs inputs;
  Frame interval = checkpoint_interval;
  /// The fingerprints of frames `interval`, 2 * `interval`, and so on.
  std::vector<uint64_t> checkpoints;
  /// The claimed match, as JSON text, and two of its values.
  std::string claim;
  Frame frames = 0;
  uint64_t fingerprint = 0;
};

/// The code of the fault that a claimed `Marcador` names, if any.
[[nodiscard]] std::optional<JsonReader> claimed_fault(const JsonReader& claim);

/// Throws Refusal. With `any_version`, it takes a recording of another version of the game and
/// leaves out the controls that the game no longer has.
[[nodiscard]] Recording read_recording(std::string_view text, const Bundle& bundle,
                                       bool any_version = false);
/// In the first format that holds it.
[[nodiscard]] std::string write_recording(const Recording& recording, const Bundle& bundle);

}  // namespace gg
