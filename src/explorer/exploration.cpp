#include "explorer/exploration.hpp"

#include "explorer/searches/dead_ends.hpp"
#include "explorer/searches/shorten.hpp"

namespace gg::explorer {
namespace {

/// A search of turns has these frames to itself. After them it has at most half.
constexpr uint64_t turn_head_start = 40'000;
/// Taps are tried once the game's clocks and counts have been told apart. They have a third.
constexpr uint64_t frames_before_taps = 20'000;
/// Until there is a win, careless play has these frames first, and then half of all. It ends with
/// an eighth of the budget, or these many if that is more.
constexpr uint64_t playout_head_start = 3'000;
constexpr uint64_t least_playout_frames = 250'000;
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
      scout_(game, errand_, beat),
      roamer_(scout_),
      playouts_(std::move(game), errand_, std::move(beat)),
      done_(scout_.walker.over()) {
  for (Finding& finding : scout_.findings.list) write_up(finding);
}

bool Exploration::is_worth_going_on(const TurnSearch& search) const {
  if (search.status() != TurnSearch::Status::going) return false;
  if (search.frames() < turn_head_start) return true;
  if (errand_.until_won && playouts_.scout().findings.win() != nullptr) return false;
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

uint64_t Exploration::siege_frames() const {
  return std::max(std::min(least_siege_frames, errand_.frames / 10), errand_.frames / 40);
}

/// Careless play may have left too few frames for the last to come at its time.
bool Exploration::is_siege_due() const {
  if (sieges_ == siege_times.size()) return false;
  return 100 * scout_.spent() >= siege_times[sieges_] * errand_.frames ||
         scout_.left() <= siege_frames();
}

uint64_t Exploration::playout_frames_due() const {
  if (won_after_) return 0;
  const uint64_t most =
      std::min(errand_.frames / 2, std::max(errand_.frames / 8, least_playout_frames));
  const uint64_t due = std::min(most, scout_.spent() + playout_head_start);
  return std::min(scout_.left(), due - std::min(due, playouts_.scout().spent()));
}

bool Exploration::must_careless_win_wait() const {
  if (scout_.left() == 0) return false;
  // Its route is that of the avatar, which the first run finds.
  if (!playouts_.has_met_turns()) return scout_.spent() == 0;
  // It may have made its moves by keys and buttons, which go uncounted, and would then stand
  // against the search of turns as a win in fewer.
  if (scout_.spent() < turn_head_start) return true;
  return by_view_ && is_worth_going_on(*by_view_) && !by_view_->is_exploding();
}

void Exploration::play_carelessly(uint64_t frames) {
  const uint64_t before = playouts_.scout().spent();
  playouts_.play(frames);
  scout_.cede(playouts_.scout().spent() - before);
}

void Exploration::adopt_playouts() {
  const Findings& theirs = playouts_.scout().findings;
  const Findings& ours = scout_.findings;
  for (; adopted_ < theirs.list.size(); ++adopted_) {
    const Finding& finding = theirs.list[adopted_];
    if (ours.has(finding.kind, finding.name)) continue;
    // Careless play ends with its win, so no other finding waits behind that.
    if (finding.kind == Finding::Kind::win && must_careless_win_wait()) break;
    scout_.retrace(*finding.trail);
  }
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

void Exploration::search() {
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
  } else if (is_siege_due()) {
    ++sieges_;
    scout_.loses_count = roamer_.first_turn != nullptr;
    find_dead_ends(scout_, roamer_, siege_frames());
  } else {
    // A game's own buttons and keys have faults too, but its win is sought through its turns.
    const bool may_stray = has_win || 4 * spent() > 3 * errand_.frames;
    scout_.loses_count = roamer_.first_turn && may_stray;
    roamer_.roam();
  }
}

void Exploration::work() {
  if (const uint64_t frames = playout_frames_due(); frames > 0) {
    play_carelessly(frames);
  } else {
    search();
  }
  if (!won_after_ && playouts_.scout().findings.win() != nullptr) won_after_ = spent();
  adopt_playouts();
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
  done_ = done_ || scout_.left() == 0;
  if (done_) review_dead_ends(scout_, roamer_);
}

void Exploration::write_up(Finding& finding) {
  const bool is_win = finding.kind == Finding::Kind::win;
  if (is_win && !won_after_) won_after_ = spent();
  const uint64_t found_at = is_win ? won_after_.value_or(0) : spent();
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
  json[wire::ExploreAnswer::cuadros] = spent();
  Json& findings = json[wire::ExploreAnswer::hallazgos] = Json::array();
  for (const Finding& finding : scout_.findings.list) findings.push_back(finding.report);
  const Scout& careless = playouts_.scout();
  const bool chance_did_better = careless.findings.best_score > scout_.findings.best_score;
  const Trail& best = (chance_did_better ? careless : scout_).findings.best;
  // Its recording is played from frame 0, which must not come to most of the work.
  const bool is_paid_for =
      done_ || !best_trail_ || spent() >= best_at_ + (uint64_t{8} * best->frame);
  if (is_paid_for && std::exchange(best_trail_, best) != best) {
    best_at_ = spent();
    best_ = scout_.walker.evidence_json(*best_trail_);
  }
  json[wire::ExploreAnswer::mejor] = best_;
  json[wire::ExploreAnswer::turnos] = turns_json();
  Json& places = json[wire::ExploreAnswer::lugares] = Json::array();
  for (const auto& [place, ran] : scout_.walker.coverage.places()) {
    const bool was_reached = ran || careless.walker.coverage.places().at(place);
    places.push_back({place.first, place.second, was_reached ? 1 : 0});
  }
  json[wire::ExploreAnswer::sinTocar] =
      scout_.walker.touches.untouched_json(careless.walker.touches);
  json[wire::ExploreAnswer::mapa] = map_json();
  return json;
}

}  // namespace gg::explorer
