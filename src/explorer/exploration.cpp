#include "explorer/exploration.hpp"

#include "explorer/searches/dead_ends.hpp"
#include "explorer/searches/shorten.hpp"

namespace gg::explorer {
namespace {

/// A search of turns has these frames to itself. After them it has at most half.
constexpr uint64_t turn_head_start = 40'000;
/// Taps are tried once the game's clocks and counts have been told apart. They have a third.
constexpr uint64_t frames_before_taps = 20'000;
/// A quick win comes first.
constexpr uint64_t frames_before_wait = 50'000;
constexpr Frame longest_wait = 600 * frames_per_second;
/// When dead ends are looked for, in hundredths of the budget.
constexpr std::array<uint64_t, 3> siege_times{10, 40, 85};
constexpr uint64_t least_siege_frames = 8'000;
constexpr size_t most_route_points = 2'000;
constexpr std::array finding_names{"victoria", "fallo", "fuera-del-nivel", "dentro-de-un-muro",
                                   "sin-salida"};

}  // namespace

Exploration::Exploration(std::shared_ptr<Game> game, Errand errand, std::function<void()> beat)
    : errand_(std::move(errand)),
      scout_(std::move(game), errand_, std::move(beat)),
      roamer_(scout_),
      done_(scout_.walker.over()) {
  for (Finding& finding : scout_.findings.list) write_up(finding);
}

bool Exploration::is_worth_going_on(const TurnSearch& search) const {
  if (search.status() != TurnSearch::Status::going) return false;
  if (search.frames() < turn_head_start) return true;
  return scout_.findings.win() == nullptr || !search.is_exploding();
}

TurnSearch* Exploration::due_turn_search() {
  if (!roamer_.first_turn) return nullptr;
  const Controls& controls = roamer_.moves.controls;
  if (!by_view_) {
    by_view_.emplace(scout_, controls, roamer_.first_turn, TurnSearch::Likeness::view);
    has_one_outset_ = is_by_turns_alone(*roamer_.first_turn);
  }
  using enum TurnSearch::Status;
  const TurnSearch::Status status = by_view_->status();
  if (!by_script_ && (status == won || status == exhausted)) {
    by_script_.emplace(scout_, controls, roamer_.first_turn, TurnSearch::Likeness::script);
  }
  TurnSearch& search = by_script_ ? *by_script_ : *by_view_;
  if (!is_worth_going_on(search)) return nullptr;
  const bool has_win = scout_.findings.win() != nullptr;
  if (by_script_ && status == won && search.frames() > by_view_->frames() + turn_head_start / 8) {
    return nullptr;
  }
  if (has_win && errand_.until_won) return &search;
  const uint64_t frames = by_view_->frames() + (by_script_ ? by_script_->frames() : 0);
  return 2 * frames < scout_.spent() + std::min(turn_head_start, errand_.frames / 2) ? &search
                                                                                     : nullptr;
}

bool Exploration::is_tapping_due() const {
  if (roamer_.first_turn || scout_.findings.win() != nullptr) return false;
  if (!by_taps_) return scout_.spent() >= frames_before_taps;
  return by_taps_->is_going() && 3 * by_taps_->frames() < scout_.spent();
}

/// Presses nothing, for up to a tenth of the budget. That meets late timers, and wins by lasting.
void Exploration::wait_to_the_end() {
  has_waited_ = true;
  scout_.go_blindly(scout_.walker.start());
  const uint64_t last = scout_.spent() + std::min<uint64_t>(errand_.frames / 10, longest_wait);
  while (scout_.can_go_on() && scout_.spent() < last) {
    scout_.advance_blindly({.frames = frames_per_second});
  }
}

void Exploration::work() {
  const bool has_win = scout_.findings.win() != nullptr;
  if (TurnSearch* search = due_turn_search()) {
    scout_.loses_count = false;
    search->expand();
  } else if (has_win && errand_.until_won) {
    done_ = true;
  } else if (!has_waited_ && scout_.spent() >= std::min(frames_before_wait, errand_.frames / 4)) {
    wait_to_the_end();
  } else if (is_tapping_due() && !by_taps_) {
    by_taps_.emplace(scout_, roamer_.moves.controls);
  } else if (is_tapping_due()) {
    by_taps_->expand();
  } else if (sieges_ < siege_times.size() &&
             100 * scout_.spent() >= siege_times[sieges_] * errand_.frames) {
    ++sieges_;
    scout_.loses_count = roamer_.first_turn != nullptr;
    const uint64_t least = std::min(least_siege_frames, errand_.frames / 10);
    find_dead_ends(scout_, roamer_, std::max(least, errand_.frames / 40));
  } else {
    // A game's own buttons and keys have faults too, but its win is sought through its turns.
    const bool may_stray = has_win || 4 * scout_.spent() > 3 * errand_.frames;
    scout_.loses_count = roamer_.first_turn && may_stray;
    roamer_.roam();
  }
  // Writing one up may add another.
  for (size_t i = 0; i < scout_.findings.list.size(); ++i) {
    if (scout_.findings.list[i].report.is_null()) write_up(scout_.findings.list[i]);
  }
  for (const Roamer::Footprints& prints : roamer_.footprints) {
    Json& level = levels_[static_cast<size_t>(prints.space)];
    if (!prints.first || !level.is_null()) continue;
    scout_.go_blindly(prints.first);
    level = level_json(scout_.state(), prints.space);
  }
  done_ = done_ || scout_.spent() >= errand_.frames;
  if (done_) review_dead_ends(scout_, roamer_);
}

void Exploration::write_up(Finding& finding) {
  const uint64_t found_at = scout_.spent();
  finding.trail = shorten(scout_, finding);
  Json json = scout_.walker.evidence_json(*finding.trail);
  json[wire::Hallazgo::tipo] = name_of(finding_names, finding.kind);
  json[wire::Hallazgo::tras] = found_at;
  json[wire::Hallazgo::jugadas] = finding.trail->plays;
  if (finding.name.starts_with(broken_prefix))
    json[wire::Hallazgo::condicion] = finding.name.substr(broken_prefix.size());
  json[wire::Hallazgo::ruta] = route_json(finding.trail);
  finding.report = std::move(json);
}

/// Where the avatar was, every few frames, in the space where it was last seen.
Json Exploration::route_json(const Trail& end) {
  Walker& walker = scout_.walker;
  Json route = Json::array();
  if (!end->parent) return route;
  const Frame gap = std::max<Frame>(4, end->frame / most_route_points);
  std::optional<Space> space;
  const auto note = [&] {
    if (walker.simulation().fault()) return;
    const std::optional<Avatar> avatar = scout_.senses.read(walker.simulation().room(), 0).avatar;
    if (!avatar) return;
    if (std::exchange(space, avatar->piece->space) != avatar->piece->space) route.clear();
    route.push_back({rounded(avatar->at.x), rounded(avatar->at.y)});
  };
  walker.go_to(walker.start());
  note();
  for (const Step& step : steps_between(nullptr, *end)) {
    for (Frame left = step.frames; left > 0 && !walker.over(); left -= walker.here()->step.frames) {
      walker.advance({.input = step.input, .frames = std::min(left, gap)});
      note();
    }
  }
  return route;
}

Json Exploration::map_json() {
  const Roamer::Footprints& prints = std::ranges::max(
      roamer_.footprints, {}, [](const Roamer::Footprints& of) { return of.visits.size(); });
  Json json;
  if (!prints.first) return json;
  json[wire::MapaExplorado::espacio] = name_of(space_names, prints.space);
  json[wire::MapaExplorado::lado] = json_number(prints.grain);
  json[wire::MapaExplorado::formas] = levels_[static_cast<size_t>(prints.space)];
  Json& visits = json[wire::MapaExplorado::visitas] = Json::array();
  for (const auto& [square, count] : prints.visits)
    visits.push_back({square.first, square.second, count});
  return json;
}

Json Exploration::turns_json() const {
  Json json;
  if (!by_view_) return json;
  using enum TurnSearch::Status;
  const bool has_win = scout_.findings.win() != nullptr;
  json[wire::TurnosExplorados::estados] = by_view_->states();
  const bool is_won = by_view_->status() == won || (by_script_ && by_script_->status() == won);
  json[wire::TurnosExplorados::agotados] =
      has_one_outset_ && by_view_->status() == exhausted && !has_win;
  json[wire::TurnosExplorados::minima] = has_one_outset_ && is_won;
  return json;
}

Json Exploration::report() {
  Json json;
  json[wire::ExploreAnswer::terminada] = done_;
  json[wire::ExploreAnswer::cuadros] = scout_.spent();
  Json& findings = json[wire::ExploreAnswer::hallazgos] = Json::array();
  for (const Finding& finding : scout_.findings.list) findings.push_back(finding.report);
  if (std::exchange(best_trail_, scout_.findings.best) != scout_.findings.best) {
    best_ = scout_.walker.evidence_json(*best_trail_);
  }
  json[wire::ExploreAnswer::mejor] = best_;
  json[wire::ExploreAnswer::turnos] = turns_json();
  Json& places = json[wire::ExploreAnswer::lugares] = Json::array();
  for (const auto& [place, ran] : scout_.walker.coverage.places()) {
    places.push_back({place.first, place.second, ran ? 1 : 0});
  }
  json[wire::ExploreAnswer::sinTocar] = scout_.walker.touches.untouched_json();
  json[wire::ExploreAnswer::mapa] = map_json();
  return json;
}

}  // namespace gg::explorer
