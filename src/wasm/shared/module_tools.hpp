#pragma once

#include "match/requests/responder.hpp"

namespace gg {

/// Defined by each module: the requests that it answers beyond the player's.
[[nodiscard]] std::span<const Tool> module_tools();

}  // namespace gg
