#pragma once

#include "base/reason.hpp"

/// Why a request to measure a game is refused.
namespace gg::playability::refusals {

inline constexpr Wording no_game{"nada-que-medir"};
inline constexpr Wording no_turns{"sin-turnos"};
inline constexpr Wording nobody_to_move{"turno-de-nadie"};
inline constexpr Wording vacant_to_move{"turno-de-asiento-libre"};

// What is wrong with a value of the request. Its path opens the sentence.
inline constexpr Wording no_seeds{"sin-semillas"};
inline constexpr Wording unknown_measure{"medida-desconocida"};
inline constexpr Wording unknown_policy{"politica-desconocida"};
inline constexpr Wording no_bot{"sin-bot"};

}  // namespace gg::playability::refusals
