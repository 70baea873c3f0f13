#pragma once

#include "base/heartbeat.hpp"
#include "match/game.hpp"

namespace gg::debugger {

/// Answers a `DebugRequest` (runtime/host/contract/debugging.ts). It keeps one match between them.
[[nodiscard]] Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
                           const Heartbeat& heartbeat);

}  // namespace gg::debugger
