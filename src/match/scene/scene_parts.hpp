#pragma once

#include <array>
#include <optional>
#include <vector>

#include "world/pieces/family.hpp"
#include "world/state.hpp"

// The parts of a scene that are numbers, as `SceneWriter` sends them.

namespace gg {

struct JointLine {
  Id id = 0;
  std::array<Point, 2> ends;
  double thickness = 0;
};

/// All but the pieces.
struct SceneHead {
  Frame frame = 0;
  double score = 0;
  double pace = 1;
  double world_time = 0;
  /// From 1, or 0: who is to move, and whose view one device shows.
  uint32_t turn = 0;
  uint32_t shared_seat = 0;
  uint32_t typing = 0;
  Camera camera;
  std::array<std::optional<Camera>, max_players> seat_cameras;
  std::vector<JointLine> joints;
};

/// What of a piece may change in any frame. `Part`, in scene-changes.ts, has the order of each.
struct Stance {
  std::array<double, 3> pose{};
  std::array<double, 3> paint{};
  std::array<double, 4> size{};
  std::array<double, 6> ties{};
};

[[nodiscard]] SceneHead head_of(const State& state);
[[nodiscard]] JointLine line_of(const Joint& joint);
[[nodiscard]] Stance stance_of(const Piece& piece, const Placement& placed);

}  // namespace gg
