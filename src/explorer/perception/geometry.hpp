#pragma once

#include "base/json.hpp"
#include "world/state.hpp"

// The shape of a level, read from its pieces.
namespace gg::explorer {

struct Box {
  Point least{.x = HUGE_VAL, .y = HUGE_VAL};
  Point most{.x = -HUGE_VAL, .y = -HUGE_VAL};

  void add(Point point);
  [[nodiscard]] Point nearest_to(Point point) const;
};

/// Where a piece may be expected to stay: among the other bodies, or where the player can see it.
[[nodiscard]] Box level_around(const State& state, const Piece& piece);
/// All that is on show in a space, but for texts and far scenery, with the first view.
[[nodiscard]] Box scenery_of(const State& state, Space space);
/// Whether the middle of a dynamic body is inside a fixed one that it collides with.
[[nodiscard]] bool is_inside_wall(const State& state, const Piece& piece);
/// Where the pointer must be to be over a point of a piece's space.
[[nodiscard]] Point on_screen(const State& state, Space space, Point point);
/// `FormaDelNivel[]` (runtime/host/contract/exploration.ts): the pieces of a space.
[[nodiscard]] Json level_json(const State& state, Space space);

}  // namespace gg::explorer
