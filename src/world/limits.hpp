#pragma once

#include "base/limits.hpp"

namespace gg {

/// 0 while the script starts, 1 in the first frame.
using Frame = uint32_t;

using limit::frames_per_second;
inline constexpr double frame_seconds = 1.0 / frames_per_second;

}  // namespace gg
