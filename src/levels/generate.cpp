#include "levels/generate.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "levels/refusals.hpp"

namespace gg::levels {
namespace {

/// Each retry asks for a shorter route on a steadier beat, and gives riding more weight.
Tuning eased(Tuning tuning, int attempt) {
  tuning.winding = std::max(100, tuning.winding - (4 * attempt));
  tuning.jitter = std::max(0, tuning.jitter - (4 * attempt));
  tuning.eagerness += 25 * attempt;
  return tuning;
}

bool needs_its_mechanics(const Level& level, const Geometry& geometry, Meter& meter) {
  const auto impossible = [&](Allowed allowed) {
    return geometry.solve(level, allowed, limit::level_states, meter).verdict ==
           Verdict::impossible;
  };
  return (level.layers() == 1 || impossible({.toggles = false})) &&
         (level.period == 1 || impossible({.platforms = false}));
}

}  // namespace

std::optional<Generated> try_generate(const Recipe& recipe, const Geometry& geometry, int attempts,
                                      Meter& meter) {
  Recipe adjusted = recipe;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    adjusted.tuning = eased(recipe.tuning, attempt);
    const int stream = 1 + attempt + (max_attempts * recipe.tuning.variant);
    Random random(recipe.seed, (uint64_t{1} << 32U) + static_cast<uint64_t>(stream));
    std::optional<Level> level = geometry.draft(adjusted, random, meter);
    if (!level) continue;
    Solution solution = geometry.solve(*level, {}, limit::level_states, meter);
    if (solution.verdict != Verdict::solvable) continue;
    const Rhythm rhythm = measure_rhythm(*level, solution.path, &recipe);
    if (is_exact(recipe.method) && !rhythm.meets_knobs) continue;
    if (!needs_its_mechanics(*level, geometry, meter)) continue;
    return Generated{std::move(*level), std::move(solution.path), rhythm, attempt + 1};
  }
  return std::nullopt;
}

Generated generate(const Recipe& recipe, const Geometry& geometry, Meter& meter) {
  std::optional<Generated> generated = try_generate(recipe, geometry, max_attempts, meter);
  if (generated) return std::move(*generated);
  const Wording& advice = !uses_time(recipe.method)    ? refusals::ease_layers
                          : uses_layers(recipe.method) ? refusals::ease_both
                                                       : refusals::ease_time;
  throw Refusal(unmet_knobs, Reason(refusals::attempts_spent, {{"intentos", max_attempts},
                                                               {"semilla", recipe.seed},
                                                               {"consejo", Reason(advice)}}));
}

}  // namespace gg::levels
