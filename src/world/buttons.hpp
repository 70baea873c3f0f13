#pragma once

#include "world/state.hpp"

namespace gg {

struct Click {
  Id button = 0;
  /// From 0.
  size_t player = 0;
};

/// Whether a button takes clicks now.
[[nodiscard]] bool is_pressable(const Piece& button, size_t player);

/// Whether a player's pointer is over a button or a panel or, during a press, whether it went down
/// on one.
[[nodiscard]] bool is_on_interface(const State& state, size_t player);

/// The button that a player's pointer is over, or 0.
[[nodiscard]] Id button_under_pointer(const State& state, size_t player);

/// Updates hovering from this frame's input and returns its clicks, by player and then by button.
[[nodiscard]] Vector<Click> take_clicks(State& state);

}  // namespace gg
