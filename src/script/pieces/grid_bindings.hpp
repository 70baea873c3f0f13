#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// These throw Misuse for a piece that was removed, or that is no grid, and charge for its parents.
[[nodiscard]] Piece& live_grid(const Room& room, Id id);
[[nodiscard]] inline Piece& self_grid(const Call& call) {
  return live_grid(call.room, call.self(Handle::piece));
}

/// It may be outside the grid.
[[nodiscard]] Cell read_cell(const Argument& column, const Argument& row);

}  // namespace gg
