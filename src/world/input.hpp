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
inline constexpr int wheel_reach = 127;
inline constexpr uint32_t last_letter = 0x10ffff;

struct PlayerInput {
  /// One bit per action of the manifest.
  uint32_t actions = 0;
  std::array<int8_t, max_axes> axes{};
  int16_t x = 0;
  int16_t y = 0;
  bool pressing = false;
  /// These two last one frame: notches of the wheel, down being positive, and a code point.
  int8_t wheel = 0;
  uint32_t letter = 0;

  [[nodiscard]] bool down(size_t action) const { return ((actions >> action) & 1) != 0; }
  void set(size_t action, bool is_down) {
    actions = (actions & ~(1U << action)) | ((is_down ? 1U : 0U) << action);
  }

  friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// Who is playing. As it starts, it is everybody, on one device.
struct Seats {
  /// One bit for each seat: nobody took it, or its player has dropped.
  uint8_t vacant = 0;
  uint8_t absent = 0;
  /// Whether each seat has a screen of its own.
  bool online = false;

  static constexpr uint32_t largest = 0x1ff;
  [[nodiscard]] uint32_t bits() const { return vacant | (absent << 4U) | (online ? 0x100U : 0); }
  [[nodiscard]] static Seats of(uint32_t bits) {
    return {.vacant = static_cast<uint8_t>(bits & 15),
            .absent = static_cast<uint8_t>((bits >> 4) & 15),
            .online = (bits & 0x100) != 0};
  }
  [[nodiscard]] bool taken(size_t seat) const { return ((vacant >> seat) & 1) == 0; }
  [[nodiscard]] bool connected(size_t seat) const { return (((vacant | absent) >> seat) & 1) == 0; }

  friend bool operator==(const Seats&, const Seats&) = default;
};

/// All that enters a match in one frame. It is whole numbers only.
struct Input {
  std::array<PlayerInput, max_players> players{};
  /// 1 + the index of the legal action to play; 0 for none.
  uint32_t play = 0;
  /// The seat that it comes from, from 1. 0 is whoever is to move.
  uint8_t mover = 0;
  /// Milliseconds since 1970, for a game that asks for the wall clock.
  int64_t wall_ms = 0;
  Seats seats;

  /// Clears what lasts one frame, and leaves what is held.
  void drop_moments() {
    play = 0;
    mover = 0;
    for (PlayerInput& player : players) {
      player.wheel = 0;
      player.letter = 0;
    }
  }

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
