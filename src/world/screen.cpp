#include "world/screen.hpp"

#include <algorithm>

namespace gg {
namespace {

using C = Field<Camera>;
using E = Field<Effect>;

constexpr std::array camera_table{
    C{.name = "x", .member = &Camera::x, .range = range::coordinate},
    C{.name = "y", .member = &Camera::y, .range = range::coordinate},
    C{.name = "zoom", .member = &Camera::zoom, .range = {.min = 0.01, .max = 1e4}},
    C{.name = "suave", .member = &Camera::smooth},
    C{.name = "suavizado", .member = &Camera::lag, .access = Access::engine_only},
    C{.name = "izquierda", .member = &Camera::left, .access = Access::engine_only},
    C{.name = "derecha", .member = &Camera::right, .access = Access::engine_only},
    C{.name = "abajo", .member = &Camera::bottom, .access = Access::engine_only},
    C{.name = "arriba", .member = &Camera::top, .access = Access::engine_only},
};

constexpr std::array sound_table{
    E{.name = "archivo", .member = &Effect::file, .access = Access::engine_only},
    E{.name = "volumen", .member = &Effect::volume, .range = range::share},
    E{.name = "tono", .member = &Effect::pitch, .range = {.min = 0.05, .max = 16}},
};

constexpr std::array shake_table{
    E{.name = "pixeles", .member = &Effect::size},
    E{.name = "segundos", .member = &Effect::seconds},
};

constexpr std::array particle_table{
    E{.name = "x", .member = &Effect::x, .range = range::coordinate},
    E{.name = "y", .member = &Effect::y, .range = range::coordinate},
    E{.name = "cantidad", .member = &Effect::count, .range = {.min = 0, .max = 500}},
    E{.name = "color", .member = &Effect::color, .format = Format::color},
    E{.name = "tamano", .member = &Effect::size, .range = range::length},
    E{.name = "velocidad", .member = &Effect::speed, .range = range::length},
    E{.name = "duracion", .member = &Effect::seconds, .range = {.min = 0, .max = 60}},
    E{.name = "gravedad", .member = &Effect::gravity, .range = range::speed},
    E{.name = "direccion", .member = &Effect::direction, .range = range::coordinate},
    E{.name = "apertura", .member = &Effect::spread, .range = range::length},
};

/// Keeps a view `half` wide on each side between two bounds, or centres it if it cannot fit.
double inside(double wanted, double half, double low, double high) {
  if (high - low <= 2 * half) return (low + high) / 2;
  return std::max(low + half, std::min(wanted, high - half));
}

}  // namespace

Fields<Camera> camera_fields() { return camera_table; }

Fields<Effect> effect_fields(EffectKind kind) {
  if (kind == EffectKind::sound) return sound_table;
  if (kind == EffectKind::shake) return shake_table;
  return particle_table;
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
  return {.x = x + ((on_screen.x - (rules.screen_width / 2)) / zoom),
          .y = y - ((on_screen.y - (rules.screen_height / 2)) / zoom)};
}

Point Camera::to_screen(Point in_world, const Rules& rules) const {
  return {.x = (rules.screen_width / 2) + ((in_world.x - x) * zoom),
          .y = (rules.screen_height / 2) - ((in_world.y - y) * zoom)};
}

}  // namespace gg
