#pragma once

#include <functional>

#include "levels/generate.hpp"

namespace gg::levels {

struct GeneticOptions {
  int population = 12;
  int generations = 8;
};

/// Searches the generator's parameters for the best overall score, robustness included. The
/// designer's knobs are never changed. The recipe's own tuning is in the first generation and the
/// best always survive, so the search never does worse than it by its own measure.
/// `progress` is told how many of the population x generations candidates are done.
[[nodiscard]] Tuning evolve(const Recipe& recipe, const GeneticOptions& options, Meter& meter,
                            const std::function<void(int)>& progress);

}  // namespace gg::levels
