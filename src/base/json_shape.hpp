#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "base/reason.hpp"

namespace gg {

/// Whether JSON text nests past `depth`, which is at most `limit::document_depth`, or has an object
/// with too many keys. It takes one pass and does not check the syntax.
[[nodiscard]] std::optional<Reason> json_shape_problem(std::string_view text, size_t depth);

}  // namespace gg
