#pragma once

#include <vector>

#include "base/json.hpp"
#include "world/state.hpp"

namespace gg {

// What the player draws (runtime/host/contract/scene.ts). Poses change in every frame and come as
// plain numbers. Looks seldom do, so the host asks for one only when its digest is new.

/// For each piece: id, x, y, angle, 1 if it jumped in this frame, and a digest of its look.
void write_poses(const State& state, std::vector<double>& poses);
/// `Efecto`.
[[nodiscard]] Json effect_json(const Effect& effect);
/// `Aspecto`.
[[nodiscard]] std::string look_text(const Piece& piece);
/// `Escena`, without its pieces.
[[nodiscard]] Json scene_json(const State& state);

}  // namespace gg
