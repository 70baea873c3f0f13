#pragma once

#include "playability/live_match.hpp"

namespace gg::playability {

/// How a match between seats ends, for whoever moved first. `game` is a win of the game's own
/// players, who have the vacant seats.
enum class DuelResult : uint8_t { first, second, draw, game, unnamed, unfinished };
inline constexpr std::array duel_result_names{"primero", "segundo",     "empate",
                                              "juego",   "sin-ganador", "sin-terminar"};

/// Gives the policy of a seat, from 1, when it first has to move.
using Seating = std::function<Policy(uint32_t seat, bool moves_first)>;

/// Plays to the end, or for `max_steps` moves. Each seat has a policy of its own, which is asked
/// only when that seat is to move.
[[nodiscard]] DuelResult play_duel(LiveMatch& match, const Seating& seating, uint32_t max_steps);

}  // namespace gg::playability
