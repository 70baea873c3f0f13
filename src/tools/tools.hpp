#pragma once

#include "match/requests/responder.hpp"

namespace gg {

/// The analyses that the native program and the tools module add to the player's requests.
[[nodiscard]] std::span<const Tool> analysis_tools();

}  // namespace gg
