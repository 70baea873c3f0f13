#pragma once

#include "world/input.hpp"
#include "world/rules.hpp"
#include "world/world.hpp"

namespace gg {

/// Within a frame `x` and `y` are where it was asked to be, which its limits may not allow. So the
/// order in which a script assigns them, `zoom` and `angulo` is no matter.
struct Camera : CameraFields {
  Frame cut_frame = 0;
  Id target = 0;

  /// Moves toward the target, if it still exists, leaving the share `gap` of the way.
  void follow(const World& world, const Rules& rules, double gap);
  /// The point of the world that is in the middle of the screen.
  [[nodiscard]] Point centre(const Rules& rules) const;
  /// Makes that its `x` and `y`.
  void settle(const Rules& rules);
  [[nodiscard]] Point to_world(Point on_screen, const Rules& rules) const;
  [[nodiscard]] Point to_screen(Point in_world, const Rules& rules) const;

 private:
  [[nodiscard]] Point within_limits(Point wanted, const Rules& rules) const;
};

/// The members of `CameraFields`.
[[nodiscard]] Fields<Camera> camera_fields();

enum class EffectKind : uint8_t { sound, shake, particles };
inline constexpr std::array effect_names{"sonido", "sacudida", "particulas"};

/// Something for the player's screen or speakers, which the match then forgets.
struct Effect : EffectFields {
  EffectKind kind = EffectKind::sound;
  Space space = Space::world;
  /// The only seat that it is for, from 1, or 0 for everybody.
  uint32_t seat = 0;
};

[[nodiscard]] Fields<Effect> sound_fields();
[[nodiscard]] Fields<Effect> shake_fields();
[[nodiscard]] Fields<Effect> particle_fields();
/// One of those three.
[[nodiscard]] Fields<Effect> effect_fields(EffectKind kind);

/// A sound that repeats until it is stopped.
struct Loop {
  Id id = 0;
  Id group = 0;
  Effect sound;
};

struct Screen {
  String background = "#10151c";
  /// The light on the world, where no piece lights it. Empty is full daylight.
  String ambient;
  Camera camera;
  /// For the seats that have asked for their own.
  std::array<std::optional<Camera>, max_players> seat_cameras;
  /// No file is silence.
  Effect music;
  /// Seconds over which the music last changed.
  double music_fade = 0;
  Vector<Loop> loops;
  Id last_loop_id = 0;
  /// One bit for each seat whose keyboard is wanted for text.
  uint32_t typing = 0;
  /// Those of this frame. Past the limit they are dropped: nobody could tell them apart.
  Vector<Effect> effects;

  [[nodiscard]] const Camera& camera_of(size_t seat) const {
    const std::optional<Camera>& own = seat_cameras[seat];
    return own ? *own : camera;
  }
  /// These do so with every camera.
  void follow(const World& world, const Rules& rules);
  void settle(const Rules& rules);

  void emit(Effect effect) {
    if (effects.size() < limit::effects_per_frame) effects.push_back(std::move(effect));
  }
};

}  // namespace gg
