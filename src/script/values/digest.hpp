#pragma once

#include <string>
#include <utility>
#include <vector>

#include "script/room/room.hpp"

// All the values that a script can reach, for comparing two engines. They come in pages, so that a
// difference among millions can be found without listing them all. A room that was cut short has
// none. Neither function runs script or changes the match.

namespace gg {

/// The hash of the values up to the end of each page, so the last speaks for all. It depends on
/// what script could tell, sharing included, and not on addresses or on how a value is stored.
[[nodiscard]] std::vector<uint64_t> digest_values(const Room& room);

/// The values of one page, as names (`state.creeps[3].health`) and texts.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> list_values(const Room& room,
                                                                           uint32_t page);

}  // namespace gg
