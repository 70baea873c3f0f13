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

inline constexpr Wording operations{"operaciones"};
inline constexpr Wording memory{"memoria"};
inline constexpr Wording contacts{"contactos"};
inline constexpr Wording physics{"fisica"};
inline constexpr Wording unprintable{"valor-ilegible"};

}  // namespace faults
}  // namespace gg
