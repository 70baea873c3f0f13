#pragma once

#include "match/drivers/bot.hpp"
#include "match/drivers/recorder.hpp"
#include "match/drivers/stopwatch.hpp"
#include "match/drivers/tape.hpp"
#include "match/drivers/wall_clock.hpp"
#include "script/profiler.hpp"

namespace gg {

struct Setup {
  Start start;
  /// Whether the game's bot, if it has one, drives the match.
  bool bot = false;
  /// Drives the match instead. Its `start` must be this one.
  std::shared_ptr<const Recording> tape;
  bool timed = false;
  /// Profiles one frame in this many, or with 0 none.
  Frame profile_every = 0;
  WallClock::Source wall_clock;
  /// That of `Probes`.
  std::function<void(Room&)> tamper;
};

/// A match on one device, as the library's `Partida` and the jobs play it: a simulation that is
/// recorded, and driven by a tape, the bot or the caller.
class Match {
 public:
  /// A moment between two frames. Only the match that made it accepts it.
  class Snapshot {
   public:
    [[nodiscard]] size_t bytes() const { return simulation_.bytes() + bot_.size(); }

   private:
    friend class Match;
    Simulation::Image simulation_;
    Arena::Image bot_;
    std::optional<InputUnpacker> tape_;
    Input held_;
    Recorder recorder_;
  };

  Match(std::shared_ptr<Game> game, Setup setup);

  /// The caller's input from now on. A played action, the wheel and a letter last one frame.
  void hold(const Input& input) { held_ = input; }
  /// One frame, with the input of the tape or the bot or, if neither drives it, with what is held.
  /// It does nothing once the match is over.
  void step();
  /// Drops the bot or the tape, and marks the match as assisted.
  void take_over();
  void mark_assisted() { assisted_ = true; }

  [[nodiscard]] Snapshot snapshot() const;
  /// Throws Refusal for another match's.
  void restore(const Snapshot& snapshot);

  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] const State& state() const { return simulation_.state(); }
  [[nodiscard]] bool over() const { return simulation_.over(); }
  [[nodiscard]] const std::optional<Bot>& bot() const { return bot_; }
  [[nodiscard]] const std::optional<Tape>& tape() const { return tape_; }
  /// All 0 unless it is timed.
  [[nodiscard]] Timings timings() const { return stopwatch_ ? stopwatch_->timings() : Timings{}; }
  /// Since the last call. Empty unless it is profiled.
  [[nodiscard]] Profile take_profile() { return profiler_ ? profiler_->take() : Profile{}; }
  [[nodiscard]] std::deque<Log::Line> take_log() { return simulation_.take_log(); }
  /// All of a recording but the claim.
  [[nodiscard]] Recording recording() const;

 private:
  [[nodiscard]] int64_t first_wall_ms(const Bundle& bundle);
  [[nodiscard]] Probes probes(const Setup& setup);
  void play(Input input);
  void after_frame();

  std::optional<Tape> tape_;
  WallClock clock_;
  std::optional<Stopwatch> stopwatch_;
  std::optional<Profiler> profiler_;
  Simulation simulation_;
  std::optional<Bot> bot_;
  Input held_;
  Recorder recorder_;
  bool assisted_;
};

}  // namespace gg
