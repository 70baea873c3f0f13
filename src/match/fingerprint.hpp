#pragma once

#include <string>
#include <utility>
#include <vector>

#include "script/fault.hpp"
#include "world/state.hpp"

namespace gg {

/// The hash of this frame's state, chained to `state.fingerprint`.
[[nodiscard]] uint64_t next_fingerprint(const State& state, const Fault& fault);
/// The same after a fatal exit, when the state is half changed and only the fault counts.
[[nodiscard]] uint64_t fatal_fingerprint(const State& state, const Fault& fault);
/// A hash of all of a piece but its motion.
[[nodiscard]] uint64_t traits_digest(const Piece& piece);

/// What the fingerprint covers, as names ("pieza 17 (pelota) vx") and exact values.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> list_fields(const State& state,
                                                                           const Fault& fault);

}  // namespace gg
