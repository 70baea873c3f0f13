#pragma once

#include "base/reason.hpp"

/// Why a request to measure a game is refused.
namespace gg::playability::refusals {

inline constexpr Wording no_game{"nada-que-medir", "abre un juego antes de medir su jugabilidad"};
inline constexpr Wording no_turns{"sin-turnos", "el juego no declara sus turnos con juego.turnos"};
inline constexpr Wording nobody_to_move{"turno-de-nadie",
                                        "el juego ofrece acciones mientras turno() da null"};
inline constexpr Wording vacant_to_move{
    "turno-de-asiento-libre",
    R"(el juego ofrece acciones al asiento {asiento}, que esta libre. Di cuantos juegan con "seats", en jugabilidad.json)"};

// What is wrong with a value of the request. Its path opens the sentence.
inline constexpr Wording no_seeds{"sin-semillas", "esta vacia"};
inline constexpr Wording unknown_measure{"medida-desconocida",
                                         "debe ser describir, arbol, partidas o duelos"};
inline constexpr Wording unknown_policy{
    "politica-desconocida", "no es una politica incluida, y falta el codigo de las del juego"};
inline constexpr Wording no_bot{"sin-bot", "pide el bot, y el juego no tiene"};

}  // namespace gg::playability::refusals
