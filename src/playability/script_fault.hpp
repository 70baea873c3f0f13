#pragma once

#include "base/json.hpp"

namespace gg::playability {

/// Thrown when a script faults. It ends the job: a crash must never be counted as a lost match.
struct ScriptFault {
  /// "juego", "bot" or "politica".
  const char* culprit;
  /// `Fallo` (runtime/host/contract/types.ts).
  Json fault;
};

}  // namespace gg::playability
