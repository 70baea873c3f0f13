#pragma once

#include "base/heartbeat.hpp"
#include "match/match.hpp"

namespace gg {

/// Answers a `PlayRequest` (runtime/host/contract/protocol.ts). `tamper` is that of `Setup`.
[[nodiscard]] Json run_play_job(const std::shared_ptr<Game>& game, const JsonReader& options,
                                const Heartbeat& heartbeat,
                                const std::function<void(Room&)>& tamper = {});

}  // namespace gg
