#pragma once

#include "base/json.hpp"
#include "levels/recipe.hpp"
#include "levels/solving/search.hpp"

namespace gg::levels {

struct ReportOptions {
  int budget = limit::level_states;
  /// The 200 trials of robustness are most of a report's time.
  bool robustness = true;
};

/// Judges a level: `veredicto`, `estados`, `metricas`, and `testigo` with `bloqueos` or else
/// `avance` with `alcanzadas`. With the recipe that it was made for, also its errors and score.
[[nodiscard]] Json report(Level& level, const Recipe* recipe, const ReportOptions& options,
                          Meter& meter);

}  // namespace gg::levels
