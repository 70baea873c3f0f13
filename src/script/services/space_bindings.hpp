#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// A new object with the members that `mundo` and `pantalla` share, and `own`.
[[nodiscard]] Value space_service(Room& room, Space space, std::span<const Member> own);

}  // namespace gg
