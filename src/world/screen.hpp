#pragma once

#include "world/rules.hpp"
#include "world/world.hpp"

namespace gg {

struct Camera : CameraFields {
  Frame cut_frame = 0;
  Id target = 0;

  /// Moves toward the target, if it still exists, leaving the share `gap` of the way.
  void follow(const World& world, const Rules& rules, double gap);
  [[nodiscard]] Point to_world(Point on_screen, const Rules& rules) const;
  [[nodiscard]] Point to_screen(Point in_world, const Rules& rules) const;
};

/// The members of `CameraFields`.
[[nodiscard]] Fields<Camera> camera_fields();

enum class EffectKind : uint8_t { sound, shake, particles };
inline constexpr std::array effect_names{"sonido", "sacudida", "particulas"};

/// Something for the player's screen or speakers, which the match then forgets.
struct Effect : EffectFields {
  EffectKind kind = EffectKind::sound;
  Space space = Space::world;
};

[[nodiscard]] Fields<Effect> sound_fields();
[[nodiscard]] Fields<Effect> shake_fields();
[[nodiscard]] Fields<Effect> particle_fields();
/// One of those three.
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
