#include "world/screen.hpp"

#include <algorithm>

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

void Camera::follow(const World& world, const Rules& rules, double gap) {
  const Piece* piece = world.pieces().find(target);
  if (piece == nullptr) return;
  const Point at = piece->position();
  const double goal_x = inside(at.x, rules.screen_width / zoom / 2, left, right);
  const double goal_y = inside(at.y, rules.screen_height / zoom / 2, bottom, top);
  x = goal_x + ((x - goal_x) * gap);
  y = goal_y + ((y - goal_y) * gap);
}

Point Camera::to_world(Point on_screen, const Rules& rules) const {
  const Point down = rotated({.x = (on_screen.x - (rules.screen_width / 2)) / zoom,
                              .y = (on_screen.y - (rules.screen_height / 2)) / zoom},
                             -angle);
  return {.x = x + down.x, .y = y - down.y};
}

Point Camera::to_screen(Point in_world, const Rules& rules) const {
  const Point up = rotated({.x = in_world.x - x, .y = in_world.y - y}, -angle);
  return {.x = (rules.screen_width / 2) + (up.x * zoom),
          .y = (rules.screen_height / 2) - (up.y * zoom)};
}

void Screen::follow(const World& world, const Rules& rules) {
  camera.follow(world, rules, camera.lag);
  for (std::optional<Camera>& own : seat_cameras) {
    if (own) own->follow(world, rules, own->lag);
  }
}

}  // namespace gg
