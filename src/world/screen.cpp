#include "world/screen.hpp"

#include <algorithm>
#include <cmath>

namespace gg {
namespace {

/// Keeps a view `half` wide on each side between two bounds, or centres it if it cannot fit.
double inside(double wanted, double half, double low, double high) {
  if (high - low <= 2 * half) return (low + high) / 2;
  return std::max(low + half, std::min(wanted, high - half));
}

}  // namespace

Fields<Effect> effect_fields(EffectKind kind) {
  if (kind == EffectKind::sound) return sound_fields();
  if (kind == EffectKind::shake) return shake_fields();
  return particle_fields();
}

Point Camera::within_limits(Point wanted, const Rules& rules) const {
  // A turned view reaches as far as the farther of its corners.
  const double turn = rules.edition.composed_features ? angle : 0;
  const Point half{.x = rules.screen_width / zoom / 2, .y = rules.screen_height / zoom / 2};
  const Point one = rotated(half, turn);
  const Point other = rotated({.x = half.x, .y = -half.y}, turn);
  return {.x = inside(wanted.x, std::max(std::abs(one.x), std::abs(other.x)), left, right),
          .y = inside(wanted.y, std::max(std::abs(one.y), std::abs(other.y)), bottom, top)};
}

Point Camera::centre(const Rules& rules) const {
  const Point wanted{.x = x, .y = y};
  return rules.edition.composed_features ? within_limits(wanted, rules) : wanted;
}

void Camera::settle(const Rules& rules) {
  const Point at = centre(rules);
  x = at.x;
  y = at.y;
}

void Camera::follow(const World& world, const Rules& rules, double gap) {
  const Piece* piece = world.pieces().find(target);
  if (piece == nullptr) return;
  settle(rules);
  const Point goal = within_limits(piece->position(), rules);
  x = goal.x + ((x - goal.x) * gap);
  y = goal.y + ((y - goal.y) * gap);
}

Point Camera::to_world(Point on_screen, const Rules& rules) const {
  const Point down = rotated({.x = (on_screen.x - (rules.screen_width / 2)) / zoom,
                              .y = (on_screen.y - (rules.screen_height / 2)) / zoom},
                             -angle);
  return centre(rules) + Point{.x = down.x, .y = -down.y};
}

Point Camera::to_screen(Point in_world, const Rules& rules) const {
  const Point up = rotated(in_world - centre(rules), -angle);
  return {.x = (rules.screen_width / 2) + (up.x * zoom),
          .y = (rules.screen_height / 2) - (up.y * zoom)};
}

void Screen::follow(const World& world, const Rules& rules) {
  camera.follow(world, rules, camera.lag);
  for (std::optional<Camera>& own : seat_cameras) {
    if (own) own->follow(world, rules, own->lag);
  }
}

void Screen::settle(const Rules& rules) {
  camera.settle(rules);
  for (std::optional<Camera>& own : seat_cameras) {
    if (own) own->settle(rules);
  }
}

}  // namespace gg
