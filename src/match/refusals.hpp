#pragma once

#include "base/reason.hpp"

/// Why a request, a bundle or a recording is refused.
namespace gg::refusals {

// Requests. Those that begin with a verb continue the sentence of a JSON path.
inline constexpr Wording engine_full{"motor-sin-memoria"};
inline constexpr Wording foreign_snapshot{"instantanea-ajena"};
inline constexpr Wording unknown_request{"peticion-desconocida"};
inline constexpr Wording no_game{"sin-juego"};
inline constexpr Wording unknown_difficulty{"dificultad-desconocida"};
inline constexpr Wording bad_key{"clave-invalida"};
inline constexpr Wording bad_names{"nombres-invalidos"};

// Stored files
inline constexpr Wording too_large{"demasiado-grande"};
inline constexpr Wording other_kind{"otro-tipo"};
inline constexpr Wording newer_format{"formato-nuevo"};
inline constexpr Wording newer_rules{"reglas-nuevas"};
inline constexpr Wording too_many_controls{"demasiados-controles"};
inline constexpr Wording bad_duration{"duracion-invalida"};
inline constexpr Wording bad_fingerprint{"huella-invalida"};
inline constexpr Wording uneven_table{"tabla-desigual"};
inline constexpr Wording unsorted_table{"tabla-desordenada"};
inline constexpr Wording odd_pairs{"pares-incompletos"};
inline constexpr Wording after_the_end{"despues-del-final"};
inline constexpr Wording unknown_channel{"canal-desconocido"};
inline constexpr Wording too_many_channels{"demasiados-canales"};
inline constexpr Wording damaged_inputs{"entradas-rotas"};

// Verdicts
inline constexpr Wording other_game{"otro-juego"};
inline constexpr Wording other_rules{"otras-reglas"};
inline constexpr Wording other_seed{"otra-semilla"};
inline constexpr Wording keyed{"grabada-con-clave"};
inline constexpr Wording other_difficulty{"otra-dificultad"};
inline constexpr Wording other_save{"otro-guardado"};
inline constexpr Wording other_settings{"otros-ajustes"};
inline constexpr Wording out_of_memory{"partida-sin-memoria"};
inline constexpr Wording too_many_frames{"demasiados-cuadros"};
inline constexpr Wording too_many_operations{"demasiadas-operaciones"};
inline constexpr Wording other_fingerprint{"huella-distinta"};
inline constexpr Wording other_result{"resultado-distinto"};

}  // namespace gg::refusals
