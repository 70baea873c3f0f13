#pragma once

#include <functional>
#include <span>

#include "base/random.hpp"
#include "playability/playable.hpp"

namespace gg::playability {

/// Chooses one of the `moves` of a match that has `steps_left`, and leaves the match as it found
/// it.
using Policy =
    std::function<size_t(Playable& match, std::span<const Move> moves, uint32_t steps_left)>;

/// The luck of whoever plays a match, which is unrelated to the match's own and to its bot's.
/// Each seat has another.
[[nodiscard]] constexpr Random player_random(uint32_t seed, uint32_t seat = 0) {
  return Random(seed, 0x706c6179 + seat);
}

/// Every legal move is equally likely.
[[nodiscard]] Policy random_policy(uint32_t seed, uint32_t seat = 0);

/// Plays to the end, or for `max_steps` moves. Returns whether the match was won.
bool play_out(Playable& match, const Policy& policy, uint32_t max_steps);

}  // namespace gg::playability
