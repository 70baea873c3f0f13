#pragma once

#include "script/room/room.hpp"

namespace gg {

/// The engine keeps the state of a piece or a service outside its object, behind getters that are
/// not listed. These are the ones that the console shows as its properties, with their values.
[[nodiscard]] Vector<std::pair<String, Value>> members_shown(const Room& room, const Value& object);

}  // namespace gg
