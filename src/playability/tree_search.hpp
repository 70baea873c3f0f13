#pragma once

#include "playability/policy.hpp"

namespace gg::playability {

/// Monte Carlo tree search over information sets (Cowling, Powley and Whitehouse, 2012). Each of
/// its `iterations` for a move begins by dealing the hidden state again, so it cannot peek. Where
/// there are seats, it takes each to play for its own win.
[[nodiscard]] Policy search_policy(uint32_t seed, uint32_t iterations, uint32_t seat = 0);

}  // namespace gg::playability
