#pragma once

#include "match/match.hpp"

namespace gg {

/// From `OpcionesDePartida` (runtime/host/contract/types.ts). Throws Refusal.
[[nodiscard]] Setup read_setup(const JsonReader& options, const Bundle& bundle);

/// An input as a host writes it (runtime/host/library/input-numbers.ts): `Input::play`, and then
/// for each player the bits of its actions, its pointer's x, y, button and wheel, its letter, and
/// its axes.
inline constexpr size_t numbers_per_player = 6 + max_axes;
using InputNumbers = std::array<double, 1 + (max_players * numbers_per_player)>;

/// Quantises them. The host has checked that they are finite, and the whole ones in range.
[[nodiscard]] Input input_from(const InputNumbers& numbers);

}  // namespace gg
