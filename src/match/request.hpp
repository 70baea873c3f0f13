#pragma once

#include "match/match.hpp"

namespace gg {

// Both throw Refusal.

/// From `OpcionesDePartida` (runtime/host/contract/types.ts).
[[nodiscard]] Setup read_setup(const JsonReader& options, const Bundle& bundle);
/// From `Entrada`, quantised.
[[nodiscard]] Input read_input(const JsonReader& source, const Rules& rules);

}  // namespace gg
