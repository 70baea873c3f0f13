#pragma once

#include "base/reason.hpp"

/// Why a bundle, a recording or a request is refused.
namespace gg::refusals {

inline constexpr Wording engine_full{
    "motor-sin-memoria", "el motor se quedo sin memoria. Cierra las partidas que ya no uses"};
inline constexpr Wording newer_rules{"reglas-nuevas",
                                     "{documento} usa las reglas {reglas} y esta version conoce "
                                     "hasta las {maximo}. Actualiza greengames"};
inline constexpr Wording other_rules{
    "otras-reglas", "la grabacion dice usar las reglas {grabadas}, y el juego usa las {reglas}"};

}  // namespace gg::refusals
