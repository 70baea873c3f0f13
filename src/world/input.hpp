#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/limits.hpp"

namespace gg {

inline constexpr size_t max_players = limit::players;
inline constexpr size_t max_actions = limit::actions;
inline constexpr size_t max_axes = limit::axes;
inline constexpr int axis_steps = 127;
inline constexpr int pointer_reach = 32767;

struct PlayerInput {
  /// One bit per action of the manifest.
  uint32_t actions = 0;
  std::array<int8_t, max_axes> axes{};
  int16_t x = 0;
  int16_t y = 0;
  bool pressing = false;

  [[nodiscard]] bool down(size_t action) const { return ((actions >> action) & 1) != 0; }
  void set(size_t action, bool is_down) {
    actions = (actions & ~(1U << action)) | ((is_down ? 1U : 0U) << action);
  }

  friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// All that enters a match in one frame. It is whole numbers only.
struct Input {
  std::array<PlayerInput, max_players> players{};
  /// 1 + the index of the legal action to play; 0 for none.
  uint32_t play = 0;
  /// Milliseconds since 1970, for a game that asks for the wall clock.
  int64_t wall_ms = 0;

  friend bool operator==(const Input&, const Input&) = default;
};

/// Both round halves away from zero, so that left and right are alike. `value` must not be NaN.
[[nodiscard]] inline int8_t quantise_axis(double value) {
  return static_cast<int8_t>(std::round(std::clamp(value, -1.0, 1.0) * axis_steps));
}
[[nodiscard]] inline int16_t quantise_pointer(double value) {
  return static_cast<int16_t>(std::round(std::clamp<double>(value, -pointer_reach, pointer_reach)));
}

}  // namespace gg
