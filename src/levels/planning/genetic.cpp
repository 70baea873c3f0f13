#include "levels/planning/genetic.hpp"

#include <algorithm>

#include "levels/metrics/robustness.hpp"
#include "levels/metrics/score.hpp"

namespace gg::levels {
namespace {

struct Gene {
  int Tuning::* member;
  int min;
  int max;
};

constexpr Gene genes[] = {
    {&Tuning::variant, 0, 9999},   {&Tuning::wavelength, 4, 24},  {&Tuning::roughness, 20, 200},
    {&Tuning::winding, 100, 300},  {&Tuning::repulsion, 20, 400}, {&Tuning::jitter, 0, 100},
    {&Tuning::eagerness, 40, 400}, {&Tuning::detour, 0, 100},
};

constexpr size_t elite = 2;
constexpr int tournament = 3;
constexpr uint64_t mutate_one_in = 4;
constexpr uint64_t genetic_stream = 77;
/// Not the trials by which a finished level is reported, so that the search cannot fit those.
constexpr uint64_t fitness_trials = 78;

struct Candidate {
  Tuning tuning;
  int fitness = -1;
};

int fitness_of(Recipe recipe, const Tuning& tuning, Meter& meter) {
  recipe.tuning = tuning;
  std::optional<Generated> made =
      try_generate(recipe, geometry_of(recipe.size), max_attempts, meter);
  if (!made) return -1;
  const int robustness = uses_layers(recipe.method)
                             ? cave_in_robustness(made->level, made->witness, fitness_trials, meter)
                             : -1;
  return overall_score(recipe.method, made->rhythm, coverage(made->level, made->witness),
                       robustness);
}

/// `ranked` has the fittest first.
const Tuning& select(const Vector<Candidate>& ranked, Random& random) {
  uint64_t best = ranked.size();
  for (int i = 0; i < tournament; ++i) best = std::min(best, random.below(ranked.size()));
  return ranked[static_cast<size_t>(best)].tuning;
}

Tuning random_tuning(Random& random) {
  Tuning tuning;
  for (const Gene& gene : genes) {
    tuning.*gene.member = static_cast<int>(random.between(gene.min, gene.max));
  }
  return tuning;
}

/// Uniform crossover, then a nudge to some of the genes.
Tuning breed(const Vector<Candidate>& ranked, Random& random) {
  Tuning child = select(ranked, random);
  const Tuning& other = select(ranked, random);
  for (const Gene& gene : genes) {
    int& value = child.*gene.member;
    if (random.below(2) == 0) value = other.*gene.member;
    if (random.below(mutate_one_in) != 0) continue;
    const int reach = (gene.max - gene.min) / 3;
    value = std::clamp(value + static_cast<int>(random.between(-reach, reach)), gene.min, gene.max);
  }
  return child;
}

}  // namespace

Tuning evolve(const Recipe& recipe, const GeneticOptions& options, Meter& meter,
              const std::function<void(int)>& progress) {
  Random random(recipe.seed, genetic_stream);
  const bool detours = !recipe.size.side_view() && !uses_time(recipe.method);
  Vector<Candidate> ranked;
  int done = 0;
  for (int generation = 0; generation < options.generations; ++generation) {
    Vector<Candidate> next;
    while (count_of(next) < options.population) {
      if (generation > 0 && next.size() < elite) {
        next.push_back(ranked[next.size()]);
      } else {
        Tuning tuning = recipe.tuning;
        if (generation > 0) {
          tuning = breed(ranked, random);
        } else if (!next.empty()) {
          tuning = random_tuning(random);
        }
        // A second route that the designer asked for is a knob, not a gene.
        if (!detours || recipe.tuning.detour > 0) tuning.detour = recipe.tuning.detour;
        next.push_back({tuning, fitness_of(recipe, tuning, meter)});
      }
      progress(++done);
    }
    std::stable_sort(next.begin(), next.end(),
                     [](const Candidate& a, const Candidate& b) { return a.fitness > b.fitness; });
    ranked = std::move(next);
    // Knobs that defeat a whole generation will not be met by its children.
    if (ranked.front().fitness < 0) break;
  }
  return ranked.front().tuning;
}

}  // namespace gg::levels
