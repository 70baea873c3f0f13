#pragma once

#include "base/hash.hpp"
#include "world/state.hpp"

// Over a network a move goes by a name, and not by its place among the legal ones, which may have
// changed by the time that it arrives.

namespace gg {

/// From 1 to 2^31 - 1, for the legal move at `index`. 0 if there is none.
[[nodiscard]] inline uint32_t move_name(const Turn& turn, size_t index) {
  if (index >= turn.actions.size()) return 0;
  Hasher hasher;
  hasher.add(std::string_view(turn.actions[index].json));
  return static_cast<uint32_t>(hasher.finish() % INT32_MAX) + 1;
}

/// As `Input::play`: 0 for a move that is not legal.
[[nodiscard]] inline uint32_t move_named(const Turn& turn, uint32_t name) {
  const size_t legal = name == 0 ? 0 : turn.actions.size();
  for (uint32_t index = 0; index < legal; ++index) {
    if (move_name(turn, index) == name) return index + 1;
  }
  return 0;
}

}  // namespace gg
