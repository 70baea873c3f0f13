#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// The arguments of a call as Node's `util.format` joins them: a first text may have `%s`, `%d`,
/// `%i`, `%f`, `%j`, `%o`, `%O` and `%c` for those after it. May run script.
[[nodiscard]] String format_arguments(const Call& call);

}  // namespace gg
