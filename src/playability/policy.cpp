#include "playability/policy.hpp"

namespace gg::playability {

Policy random_policy(uint32_t seed, uint32_t seat) {
  return [random = player_random(seed, seat)](Playable&, std::span<const Move> moves,
                                              uint32_t) mutable {
    return static_cast<size_t>(random.below(moves.size()));
  };
}

bool play_out(Playable& match, const Policy& policy, uint32_t max_steps) {
  for (uint32_t left = max_steps; left > 0; --left) {
    const std::vector<Move> moves = match.moves();
    if (moves.empty()) break;
    match.play(policy(match, moves, left));
  }
  return match.won();
}

}  // namespace gg::playability
