#pragma once

#include "explorer/perception/scout.hpp"

namespace gg::explorer {

/// A way to the same finding without the waits, detours and presses that it does not need. It plays
/// a bounded number of frames, which are no part of the budget.
[[nodiscard]] Trail shorten(Scout& scout, const Finding& finding);

}  // namespace gg::explorer
