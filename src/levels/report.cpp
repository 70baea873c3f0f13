#include "levels/report.hpp"

#include "levels/format/level_text.hpp"
#include "levels/metrics/robustness.hpp"
#include "levels/metrics/score.hpp"
#include "levels/solving/any_rules.hpp"
#include "levels/solving/soft_locks.hpp"

namespace gg::levels {
namespace {

constexpr const char* verdict_names[] = {"resoluble", "imposible", "indeciso"};
constexpr size_t max_listed_cells = 20000;
/// Robustness solves the level 200 times, so it is left out for levels with more states than this.
constexpr int max_states_for_trials = 200000;
constexpr uint64_t report_trials = 1;

Json figure(int parts) {
  return parts < 0 ? Json() : json_number(parts / static_cast<double>(whole));
}

Json place(const Level& level, const State& state) {
  Json cell{{"x", state.at.x}, {"y", state.at.y}};
  if (!level.size.side_view()) cell["z"] = state.at.z;
  cell["capa"] = state.layer;
  return cell;
}

/// The last reached are the ones to keep: they show where the way ends.
Json reached_cells(const Level& level, const Search& search) {
  Json cells = Json::array();
  StateTable listed;
  for (size_t i = search.nodes().size(); i > 0 && cells.size() < max_listed_cells; --i) {
    const State& state = search.nodes()[i - 1].state;
    if (listed[state_key(level.size, state.at, state.layer, 0)]++ == 0) {
      cells.push_back(place(level, state));
    }
  }
  return cells;
}

Json locks_json(const Level& level, const std::optional<SoftLocks>& locks) {
  if (!locks) return nullptr;
  Json cells = Json::array();
  for (const State& state : locks->traps) {
    if (cells.size() < max_listed_cells) cells.push_back(place(level, state));
  }
  return {{"alcanzables", locks->reachable},
          {"estados", locks->locked},
          {"mortales", locks->doomed},
          {"celdas", std::move(cells)}};
}

/// True if there is no solution without each mechanic that the level has; null if it is unknown.
Json need_of_mechanics(const Level& level, int budget, Meter& meter) {
  Vector<Allowed> cases;
  if (level.layers() == 2) cases.push_back({.toggles = false});
  if (!level.platforms.empty()) cases.push_back({.platforms = false});
  Json needed = !cases.empty();
  for (const Allowed& allowed : cases) {
    const Verdict verdict = geometry_of(level.size).solve(level, allowed, budget, meter).verdict;
    if (verdict == Verdict::solvable) return false;
    if (verdict == Verdict::undecided) needed = nullptr;
  }
  return needed;
}

Json metrics(Level& level, const Recipe* recipe, const Solution& solution,
             const ReportOptions& options, Meter& meter) {
  const Rhythm rhythm = measure_rhythm(level, solution.path, recipe);
  Json figures = Json::parse(rhythm_text(level, rhythm, recipe != nullptr));
  const int covered = coverage(level, solution.path);
  figures["cobertura"] = figure(covered);
  figures["mecanicaNecesaria"] = need_of_mechanics(level, options.budget, meter);
  const bool layered = level.layers() == 2;
  const bool tried = layered && options.robustness && solution.states <= max_states_for_trials;
  const int robustness =
      tried ? cave_in_robustness(level, solution.path, report_trials, meter) : -1;
  if (layered) {
    figures["robustez"] = figure(robustness);
    figures["robustezRuido"] =
        figure(tried ? scattered_robustness(level, solution.path, report_trials, meter) : -1);
  }
  if (recipe != nullptr) {
    const bool known = tried || !layered;
    figures["puntuacion"] =
        figure(known ? overall_score(recipe->method, rhythm, covered, robustness) : -1);
  }
  return figures;
}

/// Returns before the metrics search again, so that two searches never hold memory at once.
Solution explore(const Level& level, int budget, Meter& meter, Json& answer) {
  const std::unique_ptr<Rules> rules = rules_of(level);
  Search search(level, *rules, meter);
  Solution solution = search.run(budget, true);
  answer["veredicto"] = verdict_names[static_cast<size_t>(solution.verdict)];
  answer["metricas"] = Json::object();
  answer["estados"] = solution.states;
  if (solution.verdict == Verdict::solvable) {
    answer["bloqueos"] = locks_json(level, find_soft_locks(level, *rules, search, meter));
    answer["testigo"] = Json::parse(path_text(level, solution.path));
  } else {
    answer["avance"] = Json::parse(path_text(level, solution.path));
    answer["alcanzadas"] = reached_cells(level, search);
  }
  return solution;
}

}  // namespace

Json report(Level& level, const Recipe* recipe, const ReportOptions& options, Meter& meter) {
  Json answer;
  const Solution solution = explore(level, options.budget, meter, answer);
  if (solution.verdict == Verdict::solvable) {
    answer["metricas"] = metrics(level, recipe, solution, options, meter);
  }
  return answer;
}

}  // namespace gg::levels
