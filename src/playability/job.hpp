#pragma once

#include "base/heartbeat.hpp"
#include "match/game.hpp"

namespace gg::playability {

/// Answers one `jugabilidad` request (runtime/host/contract/playability.ts). Throws Refusal.
[[nodiscard]] Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
                           const Heartbeat& heartbeat);

}  // namespace gg::playability
