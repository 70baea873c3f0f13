#pragma once

#include "script/values/reach.hpp"

namespace gg {

/// The name of a step, such as `state.creeps[3].health`. docs/reference/determinism.md has the
/// notation. A long one loses its middle.
[[nodiscard]] std::string path_of(const Reach& reach, const Reach::Step& step);

/// A value that is no object, much as script would write it. A long one is cut short.
[[nodiscard]] std::string literal_of(JSValueConst value);

}  // namespace gg
