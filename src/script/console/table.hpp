#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// What `console.table` draws for an object, as in Node. `columns` may list the only ones to show.
/// May run script.
[[nodiscard]] String draw_table(const Argument& rows, const Argument& columns);

}  // namespace gg
