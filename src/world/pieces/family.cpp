#include "world/pieces/family.hpp"

#include <algorithm>

#include "world/misuse.hpp"
#include "world/physics/body.hpp"

namespace gg {
namespace {

/// What a piece's children are scaled by.
Point inner_scale(const Piece& piece, const Placement& placed) {
  const Traits& traits = piece.traits();
  return {.x = placed.outer_scale.x * traits.scale * traits.scale_x,
          .y = placed.outer_scale.y * traits.scale * traits.scale_y};
}

double turn_in(Point scale, double angle) { return Mirror::of(scale).reverses() ? -angle : angle; }

/// Turns the placement of a piece's parent, or a fresh one if it has none, into its own.
void descend(Placement& placed, const Piece& piece) {
  const Traits& traits = piece.traits();
  const auto [at, angle] = piece.own_pose();
  Pose& pose = placed.pose;
  if (piece.parent == nullptr) {
    pose = {.at = at, .angle = angle};
    placed.layer = traits.layer;
  } else {
    const Point scale = placed.outer_scale = inner_scale(*piece.parent, placed);
    pose.at = pose.at + rotated(scaled(at, scale), pose.angle);
    pose.angle += turn_in(scale, angle);
    placed.layer += traits.layer;
  }
  placed.opacity *= traits.opacity;
  placed.visible = placed.visible && traits.visible;
  if (traits.seats != 0) placed.seats &= static_cast<uint32_t>(traits.seats);
  if (piece.mask != 0) placed.mask = piece.mask;
  if (traits.sorts_by_y && placed.sorter == nullptr) placed.sorter = &piece;
  placed.cut_frame = std::max(placed.cut_frame, piece.cut_frame);
}

/// Also leaves the piece's placement in `placed`, which must be fresh.
Velocity velocity_of(const Piece& piece, Placement& placed) {
  const Velocity own{.linear = {.x = piece.motion(Motion::vx), .y = piece.motion(Motion::vy)},
                     .spin = piece.motion(Motion::spin)};
  if (piece.parent == nullptr) {
    descend(placed, piece);
    return piece.body == nullptr ? own : Velocity{origin_velocity(piece), own.spin};
  }
  const Velocity carried = velocity_of(*piece.parent, placed);
  const Pose above = placed.pose;
  descend(placed, piece);
  const Point arm = placed.pose.at - above.at;
  return {.linear = carried.linear + Point{.x = -arm.y * carried.spin, .y = arm.x * carried.spin} +
                    rotated(scaled(own.linear, placed.outer_scale), above.angle),
          .spin = carried.spin + turn_in(placed.outer_scale, own.spin)};
}

}  // namespace

Placement placement_of(const Piece& piece) {
  Placement placed = piece.parent == nullptr ? Placement{} : placement_of(*piece.parent);
  descend(placed, piece);
  return placed;
}

Velocity velocity_of(const Piece& piece) {
  Placement placed;
  return velocity_of(piece, placed);
}

Pose pose_within(const Piece& parent, Pose pose) {
  const Placement placed = placement_of(parent);
  const Point scale = inner_scale(parent, placed);
  const Point at = rotated(pose.at - placed.pose.at, -placed.pose.angle);
  const auto unscaled = [](double value, double by) {
    return by == 0 ? 0 : std::clamp(value / by, -limit::coordinate, limit::coordinate);
  };
  return {.at = {.x = unscaled(at.x, scale.x), .y = unscaled(at.y, scale.y)},
          .angle = turn_in(scale, pose.angle - placed.pose.angle)};
}

bool descends_from(const Piece& piece, const Piece& elder) {
  return &piece == &elder || (piece.parent != nullptr && descends_from(*piece.parent, elder));
}

void check_parent(const Piece& parent, Space space, BodyKind body, int generations) {
  if (parent.space != space) throw Misuse(slip::parent_elsewhere);
  if (body != BodyKind::none && body != BodyKind::kinematic) throw Misuse(slip::child_with_body);
  for (const Piece* above = &parent; above != nullptr; above = above->parent) ++generations;
  if (generations > limit::family_depth) {
    throw Misuse(slip::family_too_deep, {{"maximo", limit::family_depth}});
  }
}

int generations_below(const Piece& piece, Steps& steps) {
  int most = 0;
  steps += Cost::node;
  for (const Piece* child : piece.children) {
    most = std::max(most, 1 + generations_below(*child, steps));
  }
  return most;
}

}  // namespace gg
