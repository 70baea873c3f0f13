#pragma once

#include "match/simulation.hpp"

namespace gg {

/// What a player who mashes the controls presses in the match's next frame. It depends only on the
/// seed, the frame and the legal actions, so it survives a rewind.
[[nodiscard]] Input random_input(const Simulation& simulation, uint64_t seed);

}  // namespace gg
