#pragma once

#include "base/reason.hpp"

/// Why a JSON document, or a value in it, is refused.
namespace gg::json_refusals {

// Whole sentences. The rest are their `problema`.
inline constexpr Wording in_document{"documento-invalido", "{documento} {problema}"};
inline constexpr Wording in_value{"valor-invalido", "en {documento}, {ruta:q} {problema}"};

inline constexpr Wording too_deep{"demasiado-anidado", "tiene demasiados niveles de anidamiento"};
inline constexpr Wording too_many_keys{"demasiadas-claves",
                                       "tiene un objeto con mas de {maximo} claves"};
inline constexpr Wording cut_short{"json-cortado",
                                   "no es JSON valido: el texto se corta antes de terminar"};
inline constexpr Wording broken{"json-invalido",
                                "no es JSON valido: falla en la linea {linea}, byte {byte}"};
inline constexpr Wording huge_number{"numero-enorme", "tiene un numero demasiado grande"};

inline constexpr Wording missing_key{"falta-clave", "debe tener {clave:q}"};
inline constexpr Wording short_list{"lista-corta", "es una lista demasiado corta"};
inline constexpr Wording not_list{"no-es-lista", "debe ser una lista"};
inline constexpr Wording not_object{"no-es-objeto", "debe ser un objeto"};
inline constexpr Wording not_text{"no-es-texto", "debe ser un texto"};
inline constexpr Wording not_boolean{"no-es-booleano", "debe ser true o false"};
inline constexpr Wording not_number{"no-es-numero", "debe ser un numero"};
inline constexpr Wording not_integer{"no-es-entero",
                                     "debe ser un entero entre {minimo} y {maximo}"};

}  // namespace gg::json_refusals
