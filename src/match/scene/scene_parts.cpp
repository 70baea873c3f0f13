#include "match/scene/scene_parts.hpp"

namespace gg {
namespace {

/// Between the turns of several people it is nobody's.
uint32_t shared_seat(const State& state) {
  if (state.turn.seat != 0) return state.turn.seat;
  size_t taken = 0;
  for (size_t seat = 0; seat < state.rules->players; ++seat) {
    if (state.input.seats.taken(seat)) ++taken;
  }
  return state.turn.has_seats && taken > 1 ? 0 : 1;
}

std::array<double, 6> ties_of(const Piece& piece, const Placement& placed) {
  Point parallax{.x = 1, .y = 1};
  for (const Piece* elder = &piece; elder != nullptr; elder = elder->parent) {
    const Traits& traits = elder->traits();
    parallax.x *= traits.parallax * traits.parallax_x;
    parallax.y *= traits.parallax * traits.parallax_y;
  }
  return {static_cast<double>(piece.parent == nullptr ? 0 : piece.parent->id),
          static_cast<double>(placed.mask),
          static_cast<double>(placed.sorter == nullptr ? 0 : placed.sorter->id),
          static_cast<double>(placed.seats),
          parallax.x,
          parallax.y};
}

}  // namespace

SceneHead head_of(const State& state) {
  SceneHead head{.frame = state.frame,
                 .score = state.score,
                 .pace = state.world.pace,
                 .world_time = state.world.time_in(Space::world),
                 .turn = state.turn.seat,
                 .shared_seat = shared_seat(state),
                 .typing = state.screen.typing,
                 .camera = state.screen.camera,
                 .seat_cameras = state.screen.seat_cameras};
  for (const Joint* joint : state.world.joints()) head.joints.push_back(line_of(*joint));
  return head;
}

JointLine line_of(const Joint& joint) {
  return {.id = joint.id, .ends = joint.ends(), .thickness = joint.spec.thickness};
}

Stance stance_of(const Piece& piece, const Placement& placed) {
  const Traits& traits = piece.traits();
  const int flags = (traits.flip_x ? 1 : 0) | (traits.flip_y ? 2 : 0) | (placed.visible ? 4 : 0);
  return {.pose = {placed.pose.at.x, placed.pose.at.y, placed.pose.angle},
          .paint = {traits.image_frame, placed.opacity, static_cast<double>(flags)},
          .size = {traits.scale, traits.scale_x * placed.outer_scale.x,
                   traits.scale_y * placed.outer_scale.y, placed.layer},
          .ties = ties_of(piece, placed)};
}

}  // namespace gg
