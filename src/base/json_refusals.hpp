#pragma once

#include "base/reason.hpp"

/// Why a JSON document, or a value in it, is refused.
namespace gg::json_refusals {

// Whole sentences. The rest are their `problema`.
inline constexpr Wording in_document{"documento-invalido"};
inline constexpr Wording in_value{"valor-invalido"};

inline constexpr Wording too_deep{"demasiado-anidado"};
inline constexpr Wording too_many_keys{"demasiadas-claves"};
inline constexpr Wording cut_short{"json-cortado"};
inline constexpr Wording broken{"json-invalido"};
inline constexpr Wording huge_number{"numero-enorme"};

inline constexpr Wording missing_key{"falta-clave"};
inline constexpr Wording short_list{"lista-corta"};
inline constexpr Wording not_list{"no-es-lista"};
inline constexpr Wording not_object{"no-es-objeto"};
inline constexpr Wording not_text{"no-es-texto"};
inline constexpr Wording not_boolean{"no-es-booleano"};
inline constexpr Wording not_number{"no-es-numero"};
inline constexpr Wording not_integer{"no-es-entero"};

}  // namespace gg::json_refusals
