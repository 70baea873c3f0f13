#pragma once

#include "base/heartbeat.hpp"
#include "base/json_reader.hpp"

namespace gg::levels {

/// Answers a `niveles` request. runtime/host/contract/levels.ts has the shapes of both. Throws a
/// Refusal.
[[nodiscard]] Json run_job(const JsonReader& request, const Heartbeat& heartbeat);

}  // namespace gg::levels
