#pragma once

#include "base/heartbeat.hpp"
#include "match/match.hpp"

namespace gg {

/// Answers a `VerifyRequest` (runtime/host/contract/protocol.ts) with a `Veredicto`. It trusts
/// nothing in the recording but its inputs.
[[nodiscard]] Json run_verify_job(const std::shared_ptr<Game>& game, const JsonReader& options,
                                  const Heartbeat& heartbeat);

}  // namespace gg
