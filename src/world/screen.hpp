#pragma once

#include "world/rules.hpp"
#include "world/world.hpp"

namespace gg {

struct Camera {
  double x = 0;
  double y = 0;
  /// Logical pixels per metre.
  double zoom = 40;
  bool smooth = true;
  Frame cut_frame = 0;

  Id target = 0;
  /// The share of the gap to the target that stays open each frame.
  double lag = 0.85;
  double left = -limit::coordinate;
  double right = limit::coordinate;
  double bottom = -limit::coordinate;
  double top = limit::coordinate;

  /// Moves toward the target, if it still exists, leaving the share `gap` of the way.
  void follow(const World& world, const Rules& rules, double gap);
  [[nodiscard]] Point to_world(Point on_screen, const Rules& rules) const;
  [[nodiscard]] Point to_screen(Point in_world, const Rules& rules) const;
};

/// The members of `Camera` but `cut_frame` and `target`.
[[nodiscard]] Fields<Camera> camera_fields();

enum class EffectKind : uint8_t { sound, shake, particles };
inline constexpr std::array effect_names{"sonido", "sacudida", "particulas"};

/// Something for the player's screen or speakers, which the match then forgets.
struct Effect {
  EffectKind kind = EffectKind::sound;
  Space space = Space::world;
  String file;
  double volume = 1;
  double pitch = 1;
  double x = 0;
  double y = 0;
  double count = 12;
  String color = "#ffffff";
  double size = 0;
  double speed = 0;
  double seconds = 0.6;
  double gravity = 0;
  double direction = 0;
  double spread = 6.283185307179586;
};

[[nodiscard]] Fields<Effect> effect_fields(EffectKind kind);

struct Screen {
  String background = "#10151c";
  Camera camera;
  /// No file is silence.
  Effect music;
  /// Those of this frame. Past the limit they are dropped: nobody could tell them apart.
  Vector<Effect> effects;

  void emit(Effect effect) {
    if (effects.size() < limit::effects_per_frame) effects.push_back(std::move(effect));
  }
};

}  // namespace gg
