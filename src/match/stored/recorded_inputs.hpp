#pragma once

#include "base/json_reader.hpp"
#include "match/stored/packed_inputs.hpp"

// The two ways in which a recording stores its `entradas`.
namespace gg {

inline constexpr auto longest_match =
    static_cast<int64_t>(limit::match_seconds * frames_per_second);

struct RecordedInputs {
  std::vector<Channel> channels;
  /// Always sound.
  std::string packed;

  [[nodiscard]] InputUnpacker unpacker() const { return {packed, channels}; }
  [[nodiscard]] Input first() const { return unpacker().advance_to(0); }
};

/// What inputs must keep to.
struct InputBounds {
  std::span<const Channel> channels;
  Frame last_frame = 0;
  /// Whether any other channel is left out, and not refused.
  bool drops_others = false;
};

/// Format 1: for each channel, pairs of frames and value. Throws Refusal.
[[nodiscard]] RecordedInputs read_pairs(const JsonReader& inputs, const InputBounds& bounds);
/// The same as JSON text, or nothing once that is sure to pass `max_bytes`.
[[nodiscard]] std::optional<std::string> pairs_text(const RecordedInputs& inputs, size_t max_bytes);

/// Format 2. Throws Refusal.
[[nodiscard]] RecordedInputs read_packed(const JsonReader& names, const JsonReader& text,
                                         const InputBounds& bounds);

}  // namespace gg
