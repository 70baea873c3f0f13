#pragma once

#include <array>

#include "base/arena_containers.hpp"
#include "base/reason.hpp"
#include "world/limits.hpp"

namespace gg {

enum class FaultCode : uint8_t {
  syntax,
  exception,
  rejection,
  operations,
  contacts,
  physics,
  memory,
  none
};
inline constexpr std::array fault_names{
    "SINTAXIS", "EXCEPCION", "PROMESA_RECHAZADA", "OPERACIONES", "CONTACTOS", "FISICA", "MEMORIA"};

/// Why a room stopped. After a fatal exit only `code` and `frame` can still be written.
struct Fault {
  FaultCode code = FaultCode::none;
  Frame frame = 0;
  String message;
  /// The JSON of `motivo` and `valores`. Empty for what the script threw by itself.
  String reason;
  String stack;

  explicit operator bool() const { return code != FaultCode::none; }
};

/// The faults that the engine raises.
namespace faults {

inline constexpr Wording operations{"operaciones",
                                    "el script paso del limite de operaciones de un cuadro. Busca "
                                    "un bucle sin fin, o reparte el trabajo entre varios cuadros"};
inline constexpr Wording memory{
    "memoria",
    "la partida paso del limite de memoria. Busca una lista o un texto que crezca sin fin"};
inline constexpr Wording contacts{"contactos",
                                  "hay mas de {maximo} pares de cuerpos en contacto o muy cerca. "
                                  "No crees tantos en el mismo lugar"};
inline constexpr Wording physics{"fisica",
                                 "la fisica se desbordo en la pieza {pieza}. Revisa si hay fuerzas "
                                 "enormes, masas muy desiguales o uniones en conflicto"};
inline constexpr Wording unprintable{"valor-ilegible", "se lanzo un valor que no se puede mostrar"};

}  // namespace faults
}  // namespace gg
