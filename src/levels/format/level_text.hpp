#pragma once

#include "levels/generate.hpp"

// Writes the level format. The room hands this text to its script and the tools save it, so both
// have one shape; it is written by hand to keep a JSON library out of the arena.
namespace gg::levels {

inline constexpr int level_format = 1;

/// The whole document.
[[nodiscard]] String level_text(const Recipe& recipe, const Generated& generated);
/// Its `testigo`.
[[nodiscard]] String path_text(const Level& level, const Path& path);
/// Its `metricas`.
[[nodiscard]] String rhythm_text(const Level& level, const Rhythm& rhythm, bool against_knobs);

}  // namespace gg::levels
