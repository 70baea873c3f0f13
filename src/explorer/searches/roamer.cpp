#include "explorer/searches/roamer.hpp"

namespace gg::explorer {
namespace {

constexpr std::array<Frame, 3> run_frames{20, 60, 180};
/// A run that is finding things goes on for this much longer, up to the longest.
constexpr Frame run_extension = 25;
constexpr Frame sweep_frames = 50;
constexpr Frame longest_run = 600;
constexpr Frame frames_between_images = 20;
constexpr uint32_t most_dodges = 6;
constexpr int most_tries = 8;
constexpr Frame first_idle_frames = 6 * frames_per_second;
constexpr size_t most_footprints = 50'000;

/// An archive of this many keys has its news count for half.
constexpr double crowded_archive = 1000;
/// Beside that of new keys.
constexpr double savings_worth = 0.2;
constexpr Worth events_worth{.news = 1, .height = 1};

}  // namespace

Roamer::Roamer(Scout& scout)
    : moves(scout),
      scout_(&scout),
      archives_(views().size() + 2),
      last_keys_(views().size()),
      yields_(archives_.size()),
      arm_bandit_((3 * views().size()) + 2) {
  for (size_t i = 0; i < views().size(); ++i) {
    for (const Choice choice : {Choice::fresh, Choice::far, Choice::sweep}) {
      const double prior = views()[i].priors[static_cast<size_t>(choice)];
      arms_.push_back({.archive = i, .choice = choice, .prior = prior});
    }
  }
  arms_.push_back({.archive = views().size(), .choice = Choice::fresh, .prior = 1});
  arms_.push_back({.archive = views().size() + 1, .choice = Choice::fresh, .prior = 1.5});
}

/// Learns what changes by itself and what the controls move, before anything is filed.
void Roamer::warm_up() {
  Scout& scout = *scout_;
  const Trail& start = scout.walker.start();
  scout.go_to(start);
  while (scout.can_go_on() && scout.state().frame - start->frame < first_idle_frames) {
    scout.advance({.frames = 5});
    if (!first_turn && !scout.walker.over() && !scout.state().turn.actions.empty()) {
      first_turn = scout.here();
    }
    if (!scout.walker.over()) scout.senses.survey(scout.walker.simulation().room(), false);
  }
  scout.senses.variables().note_idleness();
  const Trail end = scout.here();
  for (const Trail& trail : {earlier_by(end, (end->frame - start->frame + 1) / 2), start}) {
    scout.go_to(trail);
    moves.controls.try_out(scout);
  }
  jump_to(start);
  file(0);
}

void Roamer::roam() {
  if (runs_++ == 0) return warm_up();
  Scout& scout = *scout_;
  bound_memory();
  const std::optional<size_t> chosen = arm_bandit_.choose(scout.random, [&](size_t i) {
    const Archive& archive = archives_[arms_[i].archive];
    const size_t least_tiers = arms_[i].choice == Choice::sweep ? 2 : 1;
    return archive.tiers() >= least_tiers ? arms_[i].prior : 0.0;
  });
  if (!chosen) return warm_up();
  const Arm& arm = arms_[*chosen];
  const Trail from = choose(arm);
  // A sweep gains by many short runs, and an ending by many small changes to what led to it.
  const bool is_sweep = arm.choice == Choice::sweep;
  const bool is_ending = arm.archive == views().size();
  set_out(from, is_ending ? Outset::again : any_outset(is_sweep));

  const uint64_t before = scout.spent();
  run(from->frame - scout.here()->frame +
      (is_sweep ? sweep_frames : run_frames[lengths_.choose(scout.random)]));
  const auto frames = static_cast<double>(scout.spent() - before);
  const double reward = take_reward();
  const double cost = frames + 8;
  for (Bandit* bandit : {&arm_bandit_, &outsets_, &lengths_}) bandit->credit(reward, cost);
  moves.credit(reward, cost);

  if (scout.walker.simulation().fault()) return;
  scout.senses.survey(scout.walker.simulation().room(), false);
  if (runs_ % 16 == 0) scout.walker.touches.survey(scout.walker.simulation().room());
}

void Roamer::jump_to(const Trail& trail) {
  scout_->go_to(trail);
  places.jump();
  stages.jump();
  last_square_.reset();
}

Trail Roamer::choose(const Arm& arm) {
  Archive& archive = archives_[arm.archive];
  for (int tries = 1;; ++tries) {
    const Archive::Index cell = archive.choose(arm.choice, scout_->random);
    archive.wear(cell, 2);
    Trail trail = archive.trail(cell);
    if (arm.archive >= views().size() || views()[arm.archive].needs_past) return trail;
    jump_to(trail);
    const bool holds = archive.refile(cell, views()[arm.archive].list(sight()));
    if (holds || tries == most_tries || archive.size() == 0) return trail;
  }
}

Roamer::Outset Roamer::any_outset(bool is_sweep) {
  Random& random = scout_->random;
  if (is_sweep) return one_in(random, 4) ? Outset::just_before : Outset::there;
  return one_in(random, 4) ? Outset::there : static_cast<Outset>(outsets_.choose(random));
}

void Roamer::set_out(const Trail& chosen, Outset outset) {
  Scout& scout = *scout_;
  Random& random = scout.random;
  Frame back = 0;
  if (outset == Outset::just_before) back = static_cast<Frame>(random.between(1, 30));
  if (outset == Outset::long_before) back = static_cast<Frame>(30 + (early_rank(random, 31) * 12));
  if (outset == Outset::again) back = static_cast<Frame>(10 + (early_rank(random, 31) * 10));
  if (scout.state().turn.declared) back = (back + 7) / 8;
  jump_to(earlier_by(chosen, back));

  // Trials take a small share of the frames, and more while no piece is known to obey.
  const uint64_t share = scout.reading().avatar ? 40 : 16;
  if (trial_frames_ * share < scout.spent() + std::min<uint64_t>(scout.spent(), 20'000)) {
    const uint64_t before = scout.spent();
    moves.controls.try_out(scout);
    trial_frames_ += scout.spent() - before;
  }
  (void)sight();
  if (outset == Outset::again) {
    moves.begin_again(steps_between(scout.here().get(), *chosen));
  } else {
    moves.begin();
  }
}

void Roamer::run(Frame frames) {
  Scout& scout = *scout_;
  const uint64_t first = scout.spent();
  uint64_t last = first + frames;
  uint64_t kept = first;
  uint32_t dodges = 0;
  while (scout.can_go_on() && scout.spent() < first + frames + longest_run &&
         (scout.spent() < last || scout.is_watching())) {
    const uint32_t runs = scout.walker.coverage.runs();
    scout.advance(moves.next());
    if (file(runs)) {
      last = std::max(last, scout.spent() + run_extension);
      if (scout.spent() >= kept + frames_between_images) {
        scout.walker.keep();
        kept = scout.spent();
      }
    }
    if (scout.state().outcome != Outcome::defeat) continue;
    if (dodges++ == 0) defeats_lately_ += 1;
    if (dodges > most_dodges || scout.spent() >= last) break;
    // Goes back, further each time, and tries something else with the frames that are left.
    const auto back = static_cast<Frame>(scout.random.between(1, int64_t{12} * dodges));
    jump_to(earlier_by(scout.here(), scout.state().turn.declared ? (back + 3) / 4 : back));
    (void)sight();
    moves.begin();
  }
  if (scout.state().outcome != Outcome::victory) return;
  places.note_win();
  stages.note_win();
}

Sight Roamer::sight() {
  Scout& scout = *scout_;
  const Reading& reading = scout.reading();
  const Trail& here = scout.here();
  uint32_t squares = 1;
  if (reading.avatar && last_square_) {
    const Point way = reading.avatar->square - *last_square_;
    // A jump across the level is a door, not a journey.
    squares = static_cast<uint32_t>(
        std::clamp(std::max(std::abs(way.x), std::abs(way.y)) + 0.5, 1.0, 3.0));
  }
  if (reading.avatar && reading.avatar->is_outside) squares = 0;
  last_square_ = reading.avatar ? std::optional(reading.avatar->square) : std::nullopt;
  const Passages::Place& place = places.arrive(reading.place(), here, squares);
  const Passages::Place& staged = stages.arrive(reading.staged_place(), here, squares);
  Hints* hints = scout.walker.hints.get();
  return {.reading = &reading,
          .score = scout.state().score,
          .frame = here->frame,
          .time = here->plays > 0 ? 30 * here->plays : here->frame,
          .distance = place.distance,
          .staged_distance = staged.distance,
          .lateness = here->frame - place.earliest->frame,
          .progress = hints != nullptr && hints->has_progress() ? std::optional(hints->progress())
                                                                : std::nullopt};
}

bool Roamer::file(uint32_t runs_before) {
  Scout& scout = *scout_;
  if (scout.walker.simulation().fault()) return false;
  bool leads_on = file_events(runs_before);
  if (scout.walker.over()) return false;
  if (!scout.state().turn.actions.empty() &&
      (!first_turn || scout.here()->frame < first_turn->frame)) {
    first_turn = scout.here();
  }
  leave_footprint();
  const Sight seen = sight();
  for (size_t i = 0; i < views().size(); ++i) {
    const std::optional<Listing> listing = views()[i].list(seen);
    if (!listing) continue;
    const bool arrives = std::exchange(last_keys_[i], listing->key) != listing->key;
    const Archive::Gain gain = archives_[i].offer(*listing, scout.here(), arrives);
    const Worth& worth = views()[i].worth;
    if (worth.is_high_only && !gain.is_high) continue;
    yields_[i].add(gain);
    // News is worth following only from a view in which it is rare.
    const bool is_rare = yields_[i].news.lately < runs_lately_;
    const bool is_news = gain.is_new || gain.saving == 1;
    leads_on = leads_on || (is_news && worth.news >= 1 && is_rare) ||
               (gain.is_highest && worth.height > 1);
  }
  return leads_on;
}

bool Roamer::file_events(uint32_t runs_before) {
  Scout& scout = *scout_;
  // What ends a match is tried again from a little before.
  const Trail trail = scout.walker.over() ? earlier_by(scout.here(), 10) : scout.here();
  const auto offer = [&](Key key) {
    const Listing listing{.key = key, .cost = static_cast<double>(trail->frame)};
    yields_.back().add(archives_.back().offer(listing, trail, true));
  };
  for (const Key key : scout.senses.variables().changes()) offer(key);
  for (const Touches::Meeting& meeting : scout.walker.touches.take_meetings()) {
    offer(key_of(meeting.who, magnitude_of(meeting.speed, 0.5), magnitude_of(meeting.tilt, 0.15)));
    // A contact that ends the match might not have, or not badly, had it been gentler.
    if (!scout.walker.over() || !(meeting.speed > 0)) continue;
    const double force = std::min(1e6, meeting.speed + (4 * std::abs(meeting.tilt)));
    const Listing gentlest{.key = meeting.who, .cost = 30 * force};
    // Here a saving is the news.
    yields_[views().size()].news.now +=
        archives_[views().size()].offer(gentlest, trail, false).saving;
  }
  const uint32_t runs = scout.walker.coverage.runs();
  if (runs == runs_before) return false;
  offer(key_of(runs));
  yields_.back().height.now += 1;
  return true;
}

void Roamer::leave_footprint() {
  const std::optional<Avatar>& avatar = scout_->reading().avatar;
  if (!avatar) return;
  Footprints& prints = footprints[static_cast<size_t>(avatar->piece->space)];
  if (!prints.first) {
    prints = {.space = avatar->piece->space, .grain = avatar->grain, .first = scout_->here()};
  }
  const auto square = [&](double along) {
    return static_cast<int64_t>(
        std::floor(std::clamp(along * avatar->grain / prints.grain, -1e9, 1e9)));
  };
  const std::pair key(square(avatar->square.x), square(avatar->square.y));
  if (prints.visits.size() < most_footprints || prints.visits.contains(key)) ++prints.visits[key];
}

/// Each yield has a worth to share among the latest runs, so what is scarce pays most.
double Roamer::take_reward() {
  const auto share = [](Yield& yield) {
    yield.lately = faded(yield.lately) + yield.now;
    return std::exchange(yield.now, 0) / (yield.lately + 3);
  };
  runs_lately_ = faded(runs_lately_) + 1;
  defeats_lately_ = faded(defeats_lately_);
  const double danger = std::min(1.0, 0.1 + (4 * defeats_lately_ / runs_lately_));
  double reward = 0;
  for (size_t i = 0; i < archives_.size(); ++i) {
    const Worth& worth = i < views().size() ? views()[i].worth : events_worth;
    // A view that tells too many states apart will never be done with them.
    const double crowding = 1 + (static_cast<double>(archives_[i].size()) / crowded_archive);
    const double found = share(yields_[i].news);
    const double saved = savings_worth * share(yields_[i].savings);
    const double news = worth.news * (found + saved) / (worth.is_high_only ? 1 : crowding);
    const double height = worth.height * share(yields_[i].height);
    reward += (worth.is_survival ? danger : 1) * (news + height);
  }
  return reward;
}

/// Forgets the largest table when there is too much. The others still lead back to where it was.
void Roamer::bound_memory() {
  size_t entries = places.size() + stages.size();
  for (const Archive& archive : archives_) entries += archive.entries();
  if (entries + (2 * Moment::alive()) <= limit::search_entries) return;
  Archive& largest = *std::ranges::max_element(archives_, {}, &Archive::entries);
  Passages& longest = places.size() > stages.size() ? places : stages;
  if (longest.size() > largest.entries()) {
    longest = {};
  } else {
    largest = {};
  }
}

}  // namespace gg::explorer
