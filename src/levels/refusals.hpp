#pragma once

#include "base/reason.hpp"

/// Why a recipe or a level is refused. `niveles.generar` hands the first two groups to script, so
/// their texts are part of rules 1.
namespace gg::levels::refusals {

// A knob with a value that it cannot take.
inline constexpr Wording unknown_choice{"perilla-sin-esa-opcion"};
inline constexpr Wording not_whole{"perilla-no-entera"};
inline constexpr Wording out_of_range{"perilla-fuera-de-rango"};
inline constexpr Wording uneven_speed{"velocidad-inexacta"};
inline constexpr Wording too_many_cells{"nivel-demasiado-grande"};

// Knobs that no level could meet.
inline constexpr Wording no_layers{"metodo-sin-capas"};
inline constexpr Wording no_time{"metodo-sin-tiempo"};
inline constexpr Wording unused_knob{"perilla-sin-uso"};
inline constexpr Wording gravity_in_3d{"gravedad-en-3d"};
inline constexpr Wording profile_in_3d{"perfil-en-3d"};
inline constexpr Wording bad_period{"periodo-imposible"};
inline constexpr Wording small_2d{"nivel-2d-pequeno"};
inline constexpr Wording small_3d{"nivel-3d-pequeno"};
inline constexpr Wording detour_in_2d{"desvio-en-2d"};
inline constexpr Wording detour_with_time{"desvio-con-tiempo"};
inline constexpr Wording close_switches{"separacion-corta"};
inline constexpr Wording too_dense{"densidad-imposible"};
inline constexpr Wording too_much_riding{"viaje-imposible"};
inline constexpr Wording brief_jump{"salto-breve"};
inline constexpr Wording steep_jump{"salto-empinado"};
inline constexpr Wording too_many_sections{"demasiados-tramos"};
inline constexpr Wording no_switches{"densidad-nula"};
inline constexpr Wording no_rides{"viaje-nulo"};
inline constexpr Wording attempts_spent{"intentos-agotados"};
inline constexpr Wording ease_layers{"cambiar-capas"};
inline constexpr Wording ease_time{"cambiar-tiempo"};
inline constexpr Wording ease_both{"cambiar-capas-o-tiempo"};

inline constexpr Wording newer_format{"nivel-de-formato-nuevo"};

// What is wrong with a value of a document. Its path opens the sentence.
inline constexpr Wording unknown_action{"accion-de-niveles-desconocida"};
inline constexpr Wording unknown_key{"clave-desconocida"};
inline constexpr Wording wrong_rows{"otras-filas"};
inline constexpr Wording wrong_cells{"otras-celdas"};
inline constexpr Wording unknown_tile{"celda-desconocida"};
inline constexpr Wording uneven_track{"ruta-fuera-de-periodo"};
inline constexpr Wording track_outside{"ruta-fuera-del-nivel"};
inline constexpr Wording track_jumps{"ruta-discontinua"};
inline constexpr Wording too_many_movers{"demasiados-moviles"};
inline constexpr Wording gravity_level_in_3d{"nivel-3d-con-gravedad"};
inline constexpr Wording goal_at_start{"meta-en-inicio"};
inline constexpr Wording wrong_terrains{"otros-terrenos"};

}  // namespace gg::levels::refusals
