#pragma once

#include "world/input.hpp"
#include "world/pieces/piece.hpp"

// What a piece takes from its parents.

namespace gg {

/// Where and how a piece is shown, once all its parents have had their say.
struct Placement {
  static constexpr uint32_t all_seats = (1U << max_players) - 1;

  Pose pose;
  /// Of its parents alone.
  Point outer_scale{.x = 1, .y = 1};
  double opacity = 1;
  double layer = 0;
  bool visible = true;
  /// One bit for each seat that sees it.
  uint32_t seats = all_seats;
  /// Its own or its nearest parent's.
  Id mask = 0;
  /// The topmost of it and its parents that has `ordenY`, or null.
  const Piece* sorter = nullptr;
  Frame cut_frame = 0;
};

[[nodiscard]] Placement placement_of(const Piece& piece);
/// How its position and its angle change in its space, through all its parents.
[[nodiscard]] Velocity velocity_of(const Piece& piece);
/// The pose from `parent` that leaves a piece at `pose`.
[[nodiscard]] Pose pose_within(const Piece& parent, Pose pose);
/// Whether `elder` is the piece or one of its parents.
[[nodiscard]] bool descends_from(const Piece& piece, const Piece& elder);
/// Throws Misuse unless `parent` can take a piece with that many generations below it.
void check_parent(const Piece& parent, Space space, BodyKind body, int generations);
[[nodiscard]] int generations_below(const Piece& piece, Steps& steps);

}  // namespace gg
