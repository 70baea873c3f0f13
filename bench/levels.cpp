// The level generator's table, beside the figures that Xu and Verbrugge published.
// Usage: bench/levels.sh [seeds] [side...]

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "levels/metrics/robustness.hpp"
#include "levels/metrics/score.hpp"
#include "levels/planning/genetic.hpp"

namespace {

using namespace gg::levels;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

class Mean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  /// Skips a figure that could not be measured.
  void add_parts(int parts) {
    if (parts >= 0) add(parts / static_cast<double>(whole));
  }
  [[nodiscard]] double value() const { return count_ == 0 ? 0 : sum_ / count_; }
  [[nodiscard]] std::string text(int digits = 3) const {
    if (count_ == 0) return "-";
    char buffer[32];
    std::snprintf(buffer, sizeof buffer, "%.*f", digits, value());
    return buffer;
  }

 private:
  double sum_ = 0;
  int count_ = 0;
};

/// The yardstick: a breadth-first flood of one layer of an empty grid, in flat arrays.
double flood_seconds(int side) {
  const double start = cpu_seconds();
  const int cells = side * side * side;
  std::vector<int> distance(static_cast<size_t>(cells), -1);
  std::vector<int> queue{0};
  queue.reserve(distance.size());
  distance[0] = 0;
  for (size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head];
    const auto visit = [&](int next) {
      if (distance[static_cast<size_t>(next)] >= 0) return;
      distance[static_cast<size_t>(next)] = distance[static_cast<size_t>(cell)] + 1;
      queue.push_back(next);
    };
    for (const int stride : {1, side, side * side}) {
      const int along = cell / stride % side;
      if (along > 0) visit(cell - stride);
      if (along < side - 1) visit(cell + stride);
    }
  }
  if (distance.back() != 3 * (side - 1)) throw std::logic_error("the flood missed the far corner");
  return cpu_seconds() - start;
}

struct Row {
  int made = 0;
  /// Levels with a spacing error up to 0.01 and robustness from 0.8. All need their mechanic.
  int strong = 0;
  Mean density, spacing, uniformity, covered, robustness, scattered, length;
  Mean ride, gaps, evenness, ticks, score, seconds;
};

void add_level(Row& row, Recipe recipe, bool genetic) {
  Meter meter;
  const double start = cpu_seconds();
  if (genetic) recipe.tuning = evolve(recipe, {}, meter, [](int /*done*/) {});
  std::optional<Generated> made = try_generate(recipe, free_geometry, max_attempts, meter);
  row.seconds.add(cpu_seconds() - start);
  if (!made) return;
  const Rhythm& rhythm = made->rhythm;
  const bool layered = uses_layers(recipe.method);
  const int robustness = layered ? cave_in_robustness(made->level, made->witness, 1, meter) : -1;
  const int covered = coverage(made->level, made->witness);
  ++row.made;
  if (rhythm.spacing_error >= 0 && rhythm.spacing_error <= whole / 100 &&
      robustness >= whole * 8 / 10) {
    ++row.strong;
  }
  row.density.add_parts(rhythm.density_error);
  row.spacing.add_parts(rhythm.spacing_error);
  row.uniformity.add_parts(rhythm.uniformity);
  row.covered.add_parts(covered);
  row.robustness.add_parts(robustness);
  if (!uses_time(recipe.method))
    row.scattered.add_parts(scattered_robustness(made->level, made->witness, 1, meter));
  row.length.add(rhythm.length);
  row.ride.add_parts(rhythm.ride_error);
  row.gaps.add_parts(rhythm.gaps_kept);
  row.evenness.add_parts(rhythm.evenness);
  row.ticks.add(rhythm.ticks);
  row.score.add_parts(overall_score(recipe.method, rhythm, covered, robustness));
}

Row measure(Method method, int side, int seeds, bool genetic) {
  Row row;
  for (int seed = 1; seed <= seeds; ++seed) {
    Recipe recipe;
    recipe.method = method;
    recipe.size = make_size(side, side, side);
    recipe.seed = static_cast<uint32_t>(seed);
    complete(recipe);
    add_level(row, recipe, genetic);
  }
  return row;
}

void print_row(const std::vector<std::string>& cells) {
  for (const std::string& cell : cells) std::printf("| %s ", cell.c_str());
  std::puts("|");
  std::fflush(stdout);
}

void print_head(const std::vector<std::string>& cells) {
  std::puts("");
  print_row(cells);
  print_row(std::vector<std::string>(cells.size(), "---"));
}

std::string name_of(Method method, bool genetic) {
  return std::string(method_names[static_cast<size_t>(method)]) + (genetic ? " + genetic" : "");
}

struct Published {
  Method method;
  bool genetic;
  const char* spacing;
  /// These two were published for the largest size only.
  const char* robustness;
  const char* seconds;
};

constexpr Published published[] = {
    {Method::nnb, false, "0.28 to 0.33", "about 0", "3.2"},
    {Method::np_astar, false, "about 0.09", "about 0", "3.5"},
    {Method::pf_astar, false, "about 0.00", "0.217", "4.1"},
    {Method::pf_astar, true, "about 0.00", "-", "nearly 500"},
};

void space_table(const std::vector<int>& sides, int seeds) {
  print_head({"size", "method", "made", "length", "coverage", "uniformity", "density error",
              "spacing error (paper)", "robustness (paper)", "scattered", "score",
              "seconds (paper)"});
  std::string notes;
  for (const int side : sides) {
    for (const Published& paper : published) {
      const Row row = measure(paper.method, side, seeds, paper.genetic);
      const auto beside = [&](const char* figure) {
        return side == 100 ? std::string(" (") + figure + ")" : std::string();
      };
      print_row({std::to_string(side), name_of(paper.method, paper.genetic),
                 std::to_string(row.made), row.length.text(0), row.covered.text(2),
                 row.uniformity.text(2), row.density.text(),
                 row.spacing.text() + " (" + paper.spacing + ")",
                 row.robustness.text() + beside(paper.robustness), row.scattered.text(2),
                 row.score.text(), row.seconds.text(4) + beside(paper.seconds)});
      if (paper.method != Method::pf_astar) continue;
      notes += "\n" + std::to_string(side) + "^3, " + name_of(paper.method, paper.genetic) + ": ";
      if (paper.genetic) {
        notes += std::to_string(row.strong) + " of " + std::to_string(seeds) +
                 " levels have spacing error <= 0.01, a needed mechanic and robustness >= 0.8.";
        continue;
      }
      Mean flood;
      for (int i = 0; i < seeds; ++i) flood.add(flood_seconds(side));
      Mean ratio;
      ratio.add(row.seconds.value() / flood.value());
      notes += "generating and validating costs " + ratio.text(2) + " floods of " + flood.text(4) +
               " s.";
    }
  }
  std::puts(notes.c_str());
}

void time_table(const std::vector<int>& sides, int seeds) {
  print_head({"size", "method", "made", "ticks", "ride error", "gaps kept", "evenness", "score",
              "seconds"});
  std::string notes = "\nThe paper ranks teg-dp > teg-astar > estatico. Measured:";
  for (const int side : sides) {
    std::vector<std::pair<double, std::string>> ranking;
    for (const Method method : {Method::still, Method::teg_astar, Method::teg_dp, Method::mixed}) {
      const Row row = measure(method, side, seeds, false);
      print_row({std::to_string(side), name_of(method, false), std::to_string(row.made),
                 row.ticks.text(0), row.ride.text(), row.gaps.text(2), row.evenness.text(2),
                 row.score.text(), row.seconds.text(4)});
      if (method != Method::mixed) ranking.emplace_back(-row.score.value(), name_of(method, false));
    }
    std::stable_sort(ranking.begin(), ranking.end());
    notes += "\n" + std::to_string(side) + "^3: " + ranking[0].second + " > " + ranking[1].second +
             " > " + ranking[2].second;
  }
  std::puts(notes.c_str());
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const int seeds = arguments.empty() ? 30 : std::stoi(arguments[0]);
  std::vector<int> sides;
  for (size_t i = 1; i < arguments.size(); ++i) sides.push_back(std::stoi(arguments[i]));
  if (sides.empty()) sides = {30, 50, 100};

  std::printf(
      "Means over seeds 1 to %d, default knobs. Seconds are CPU time to generate and validate.\n",
      seeds);
  space_table(sides, seeds);
  time_table(sides, seeds);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::printf("\nPeak memory of the whole run: %ld MiB.\n", usage.ru_maxrss / 1024);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "usage: bench/levels.sh [seeds] [side...] (%s)\n", error.what());
  return 2;
}
