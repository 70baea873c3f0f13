// Written by `npm run fields` from schemas/fields. Edit those, not this.
// clang-format off
#pragma once

#include "base/arena_containers.hpp"

namespace gg {

struct TraitsFields {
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
  double anchor_x = 0.5;
  double anchor_y = 0.5;
  String blend = "normal";
  double corners = 0;
  double parallax_x = 1;
  double parallax_y = 1;
  double seats = 0;
  double animation_fps = 10;
  double animation_start = 0;
  double width = 1;
  double height = 1;
  double radius = 0.5;
  double density = 1;
  double friction = 0.3;
  double bounce = 0;
  double damping = 0;
  double spin_damping = 0;
  double gravity_scale = 1;
  Strings collides_with;
  Strings ignores;
  double bounce_threshold = 1;
  String text;
  double text_size = 24;
  String font;
  String alignment = "centro";
  String text_color = "#ffffff";
  String action;
  String text_border;
  Strings colors;
  double columns = 0;
  double rows = 0;
  double cell = 1;
  double cell_ratio = 1;
  bool flip_x = false;
  bool flip_y = false;
  bool glow = false;
  bool visible = true;
  bool smooth = false;
  bool sorts_by_y = false;
  bool closed = false;
  bool panel = false;
  bool animation_loops = true;
  bool fast = false;
  bool no_rotation = false;
  bool may_sleep = true;
  bool sensor = false;
  bool one_way = false;
  bool bold = false;
  bool active = true;
  bool hovered = false;
  bool filled = false;
  bool all_solid = false;
};

struct JointSpecFields {
  double lower = 0;
  double upper = 0;
  double length = 0;
  double frequency = 0;
  double damping = 0.7;
  double motor_speed = 0;
  double motor_force = 0;
  String color;
  double thickness = 0;
  bool limited = false;
  bool collide = false;
};

struct CameraFields {
  double x = 0;
  double y = 0;
  double zoom = 40;
  double angle = 0;
  double lag = 0.85;
  double left = -1000000;
  double right = 1000000;
  double bottom = -1000000;
  double top = 1000000;
  bool smooth = true;
};

struct EffectFields {
  String file;
  double volume = 1;
  double pitch = 1;
  double pan = 0;
  double size = 0;
  double seconds = 0.6;
  double x = 0;
  double y = 0;
  double count = 12;
  String color = "#ffffff";
  double speed = 0;
  double gravity = 0;
  double direction = 0;
  double spread = 6.283185307179586;
  String image;
  double image_frame = 0;
};

}  // namespace gg
