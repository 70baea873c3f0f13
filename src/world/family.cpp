#include "world/family.hpp"

#include <algorithm>

#include "world/misuse.hpp"

namespace gg {
namespace {

/// What a piece's children are scaled by.
Point inner_scale(const Piece& piece, const Placement& placed) {
  const Traits& traits = piece.traits();
  return {.x = placed.outer_scale.x * traits.scale * traits.scale_x,
          .y = placed.outer_scale.y * traits.scale * traits.scale_y};
}

/// In a mirror, angles run the other way.
double turn_in(Point scale, double angle) {
  return (scale.x < 0) == (scale.y < 0) ? angle : -angle;
}

}  // namespace

Placement placement_of(const Piece& piece) {
  const Traits& traits = piece.traits();
  Placement placed{.pose = piece.own_pose(), .layer = traits.layer, .root = &piece};
  if (piece.parent != nullptr) {
    const auto [at, angle] = placed.pose;
    placed = placement_of(*piece.parent);
    const Point scale = placed.outer_scale = inner_scale(*piece.parent, placed);
    Pose& pose = placed.pose;
    pose.at = pose.at + rotated({.x = at.x * scale.x, .y = at.y * scale.y}, pose.angle);
    pose.angle += turn_in(scale, angle);
    placed.layer += traits.layer;
  }
  placed.opacity *= traits.opacity;
  placed.visible = placed.visible && traits.visible;
  if (traits.seats != 0) placed.seats &= static_cast<uint32_t>(traits.seats);
  if (piece.mask != 0) placed.mask = piece.mask;
  placed.cut_frame = std::max(placed.cut_frame, piece.cut_frame);
  return placed;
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
