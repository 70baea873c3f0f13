#pragma once

#include "world/field.hpp"
#include "world/point.hpp"

namespace gg {

/// All of a piece but its motion. runtime/api/piezas.d.ts gives the meanings and units.
struct Traits {
  String name;
  Strings tags;
  String color = "#ffffff";
  String border;
  double thickness = 0;
  double rounding = 0;
  String image;
  double image_frame = 0;
  double repeat = 0;
  double scale = 1;
  double scale_x = 1;
  double scale_y = 1;
  double opacity = 1;
  double layer = 0;
  double parallax = 1;
  bool flip_x = false;
  bool flip_y = false;
  bool glow = false;
  bool visible = true;
  bool smooth = false;
  bool closed = false;
  bool panel = false;

  double width = 1;
  double height = 1;
  double radius = 0.5;
  Vector<Point> points;

  double density = 1;
  double friction = 0.3;
  double bounce = 0;
  double damping = 0;
  double spin_damping = 0;
  double gravity_scale = 1;
  bool fast = false;
  bool no_rotation = false;
  bool may_sleep = true;
  bool sensor = false;
  bool one_way = false;
  Strings collides_with;
  Strings ignores;

  String text;
  String font;
  String alignment = "centro";
  double text_size = 24;
  bool bold = false;

  bool active = true;
  bool hovered = false;
  String text_color = "#ffffff";
  String action;

  double columns = 0;
  double rows = 0;
  double cell = 1;
  bool all_solid = false;
  Strings colors;
  Vector<uint32_t> cells;
  /// Both in ascending order.
  Vector<uint32_t> solids;
  Vector<uint32_t> platforms;

  Vector<uint32_t> animation;
  double animation_fps = 10;
  double animation_start = 0;
  bool animation_loops = true;
};

/// Every member of `Traits` but the lists of numbers and points.
[[nodiscard]] Fields<Traits> trait_fields();

}  // namespace gg
