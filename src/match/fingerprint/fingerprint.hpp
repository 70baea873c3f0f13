#pragma once

#include <string>
#include <utility>
#include <vector>

#include "script/room/room.hpp"

namespace gg {

/// The hash of this frame's state in the game's room, chained to `State::fingerprint`.
[[nodiscard]] uint64_t next_fingerprint(const Room& room);
/// The same after a fatal exit, when the state is half changed and only the fault counts.
[[nodiscard]] uint64_t fatal_fingerprint(const State& state, const Fault& fault);

/// A hash of all of a piece but its motion.
[[nodiscard]] uint64_t traits_digest(const Piece& piece, const Edition& edition);
/// The same without its lively fields and its cells.
[[nodiscard]] uint64_t look_digest(const Piece& piece);

/// What the fingerprint covers, as names ("pieza 17 (pelota) vx") and exact values.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> list_fields(const Room& room);

}  // namespace gg
