#pragma once

#include "levels/metrics/rhythm.hpp"

// Stage four. All figures are in parts of `whole`; docs/reference/levels.md has the formulas.
namespace gg::levels {

/// The share of the level's regions that the witness enters, with each axis cut in four.
[[nodiscard]] int coverage(const Level& level, const Path& witness);

[[nodiscard]] int space_score(const Rhythm& rhythm, int covered, int robustness);
[[nodiscard]] int time_score(const Rhythm& rhythm);
/// The score of the method's direction, or for `mixto` the mean of both.
[[nodiscard]] int overall_score(Method method, const Rhythm& rhythm, int covered, int robustness);

}  // namespace gg::levels
