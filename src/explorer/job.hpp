#pragma once

#include "base/heartbeat.hpp"
#include "match/game.hpp"

namespace gg::explorer {

/// Answers `explorar` (runtime/host/contract/exploration.ts). A search is kept from one request to
/// the next, until it is done or another begins.
[[nodiscard]] Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
                           const Heartbeat& heartbeat);

}  // namespace gg::explorer
