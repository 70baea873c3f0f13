#pragma once

#include <string>
#include <vector>

#include "world/input.hpp"
#include "world/rules.hpp"

namespace gg {

/// One number of an `Input`, under the name that recordings give it.
struct Channel {
  enum class Kind : uint8_t {
    action,
    axis,
    x,
    y,
    pressing,
    play,
    clock,
    seats,
    mover,
    wheel,
    letter,
    /// Of a recording, and no longer of the game. It stays at 0.
    dropped
  };

  std::string name;
  Kind kind = Kind::action;
  size_t player = 0;
  size_t index = 0;
  int64_t min = 0;
  int64_t max = 1;

  [[nodiscard]] bool is_flag() const { return min == 0 && max == 1; }
  [[nodiscard]] int64_t get(const Input& input) const;
  /// `value` must be from `min` to `max`.
  void set(Input& input, int64_t value) const;
};

/// All the channels of a game, in a fixed order.
[[nodiscard]] std::vector<Channel> channels_of(const Rules& rules);

/// What stands for a channel that another version of the game had.
[[nodiscard]] Channel dropped_channel(std::string_view name);

/// A channel, by its place in that order, takes a new value in a frame.
struct Change {
  Frame frame = 0;
  uint32_t channel = 0;
  int64_t value = 0;
};

}  // namespace gg
