#include "playability/duel.hpp"

#include "base/refusal.hpp"
#include "playability/refusals.hpp"

namespace gg::playability {

DuelResult play_duel(LiveMatch& match, const Seating& seating, uint32_t max_steps) {
  const uint32_t first = match.seat();
  std::array<Policy, max_players> policies;
  for (uint32_t left = max_steps;; --left) {
    const std::vector<Move> moves = match.moves();
    if (moves.empty()) break;
    if (left == 0) return DuelResult::unfinished;
    const uint32_t seat = match.seat();
    if (seat == 0) throw Refusal("SIN_TURNOS", refusals::nobody_to_move);
    if (!match.state().input.seats.taken(seat - 1)) {
      throw Refusal("SIN_TURNOS", {refusals::vacant_to_move, {{"asiento", seat}}});
    }
    Policy& policy = policies[seat - 1];
    if (!policy) policy = seating(seat, seat == first);
    match.play(policy(match, moves, left));
  }
  const State& state = match.state();
  const uint32_t vacant = state.input.seats.vacant;
  const bool all_lost =
      state.winners == 0 ? state.outcome == Outcome::defeat : (state.winners & ~vacant) == 0;
  if (vacant != 0 && all_lost) return DuelResult::game;
  if (state.winners == 0) {
    if (state.outcome == Outcome::time) return DuelResult::unfinished;
    const bool is_decided = state.outcome == Outcome::victory || state.outcome == Outcome::defeat;
    return is_decided ? DuelResult::unnamed : DuelResult::draw;
  }
  if (first == 0 || match.winners() == 0) return DuelResult::draw;
  return ((state.winners >> (first - 1)) & 1) != 0 ? DuelResult::first : DuelResult::second;
}

}  // namespace gg::playability
