#pragma once

#include "base/json.hpp"
#include "world/state.hpp"

namespace gg {

// The parts of a scene that are JSON (runtime/host/contract/scene.ts). They seldom change, and
// `SceneWriter` sends them only then.

/// `Aspecto`, with every field of these groups at its default.
[[nodiscard]] Json usual_look_json(uint8_t groups);
/// What a piece's look changes of that. Lively fields, points and cells travel apart.
[[nodiscard]] Json look_json(const Piece& piece, const Rules& rules);

/// `Efecto`.
[[nodiscard]] Json effect_json(const Effect& effect, const Edition& edition);
/// Those of the last frame.
[[nodiscard]] Json effects_json(const State& state);

/// `Surroundings`: colours, what is sounding, and the turn.
[[nodiscard]] Json surroundings_json(const State& state);
/// Changes whenever that does.
[[nodiscard]] uint64_t surroundings_digest(const State& state);

}  // namespace gg
