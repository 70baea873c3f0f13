#include "match/match.hpp"

namespace gg {

Match::Match(std::shared_ptr<Game> game, Setup setup)
    : tape_(setup.tape ? std::optional<Tape>(setup.tape) : std::nullopt),
      clock_(std::move(setup.wall_clock)),
      stopwatch_(setup.timed ? std::optional(Stopwatch()) : std::nullopt),
      simulation_(game, std::move(setup.start), first_wall_ms(game->bundle()), probes(setup)) {
  if (setup.bot && !tape_ && game->bundle().bot_code) bot_.emplace(simulation_);
  assisted_ =
      bot_ || !simulation_.start().overrides.empty() || (tape_ && tape_->recording().assisted);
  after_frame();
}

int64_t Match::first_wall_ms(const Bundle& bundle) {
  if (!bundle.rules.wall_clock) return 0;
  return tape_ ? tape_->first_wall_ms() : clock_.time_of(0);
}

Probes Match::probes(const Setup& setup) {
  Probes probes{.tamper = setup.tamper};
  if (setup.profile_every != 0) {
    probes.profiler = &profiler_.emplace();
    probes.profile_every = setup.profile_every;
  }
  if (stopwatch_) probes.script_runs = [this](bool begins) { stopwatch_->script_runs(begins); };
  return probes;
}

void Match::step() {
  if (over()) return;
  const auto work = [&] {
    if (tape_) return play(tape_->next_input(simulation_));
    play(bot_ ? bot_->think() : held_);
  };
  if (stopwatch_) return stopwatch_->time_frame(work);
  work();
}

void Match::play(Input input) {
  const Frame next = simulation_.frame() + 1;
  if (simulation_.bundle().rules.wall_clock) {
    if (tape_ && tape_->covers(next)) clock_.remember(next, input.wall_ms);
    input.wall_ms = clock_.time_of(next);
  }
  if (!tape_ || !tape_->covers(next)) input.seats = state().input.seats;
  simulation_.step(input);
  held_.drop_moments();
  after_frame();
}

void Match::after_frame() {
  recorder_.note(simulation_);
  if (tape_) tape_->compare(simulation_);
}

void Match::take_over() {
  bot_.reset();
  tape_.reset();
  mark_assisted();
}

Match::Snapshot Match::snapshot() const {
  Snapshot snapshot;
  snapshot.simulation_ = simulation_.save();
  if (bot_) snapshot.bot_ = bot_->save();
  if (tape_) snapshot.tape_ = tape_->save();
  snapshot.held_ = held_;
  snapshot.recorder_ = recorder_;
  return snapshot;
}

void Match::restore(const Snapshot& snapshot) {
  // The copy is all that can fail for memory, so it comes before anything changes.
  Recorder recorder = snapshot.recorder_;
  simulation_.load(snapshot.simulation_);
  if (bot_) bot_->load(snapshot.bot_);
  if (tape_) tape_->load(*snapshot.tape_);
  held_ = snapshot.held_;
  recorder_ = std::move(recorder);
}

Recording Match::recording() const {
  Recording recording = recorder_.recording(simulation_);
  recording.assisted = assisted_;
  return recording;
}

}  // namespace gg
