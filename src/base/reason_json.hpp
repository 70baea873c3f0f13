#pragma once

#include "base/json.hpp"
#include "base/reason.hpp"

namespace gg {

/// Adds `mensaje`, `motivo` and `valores` to an object.
void add_reason(Json& object, const Reason& reason);

}  // namespace gg
