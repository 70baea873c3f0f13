#pragma once

#include "match/drivers/rollback.hpp"

namespace gg {

/// `Progress` (runtime/host/library/rollback.ts).
[[nodiscard]] Json progress_json(Rollback::Progress progress);

}  // namespace gg
