#pragma once

#include <functional>

#include "match/game.hpp"
#include "match/history.hpp"
#include "match/recording.hpp"

namespace gg {

/// Jobs beat this often. Even frames that use all their operations then stay well inside a
/// watchdog.
inline constexpr Frame frames_per_heartbeat = 4;

/// Milliseconds since 1970.
[[nodiscard]] int64_t system_ms();

struct Setup {
  Start start;
  /// Whether the game's bot, if it has one, drives the match.
  bool bot = false;
  /// Drives the match instead. Its `start` must be this one.
  std::shared_ptr<const Recording> tape;
  bool timed = false;
  /// Milliseconds since 1970, for a game that asks for the wall clock. Default: the system's.
  std::function<int64_t(Frame)> wall_clock;
  /// For tests of the fingerprint: called in the arena just before each frame is hashed.
  std::function<void(State&)> tamper;
};

/// Wall time, in milliseconds. It is no part of the match.
struct Timings {
  double total = 0;
  double script = 0;
  double longest_script = 0;
};

/// How a match compares with the recording that drives it.
struct TapeCheck {
  /// The last frame compared, and the first that differed.
  Frame reached = 0;
  std::optional<Frame> first_difference;
};

/// One match of a game. docs/determinism.md gives the order of work in a frame.
class Match {
  /// What a match has been through. It is outside the arena, because it only grows.
  struct Past {
    History<Change> changes;
    History<uint64_t> checkpoints;
  };

 public:
  /// A moment between two frames. Only the match that made it accepts it.
  class Snapshot {
   public:
    [[nodiscard]] Frame frame() const { return frame_; }
    [[nodiscard]] size_t bytes() const { return game_.size() + bot_.size(); }

   private:
    friend class Match;
    uint64_t owner_ = 0;
    Frame frame_ = 0;
    Arena::Image game_;
    Arena::Image bot_;
    Past past_;
  };

  /// Runs the start of the script, which is frame 0. A fault there ends the match; nothing is
  /// thrown.
  Match(std::shared_ptr<Game> game, Setup setup);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  Match(Match&&) = delete;
  Match& operator=(Match&&) = delete;
  ~Match();

  /// One frame, with the input of the recording or the bot or, if neither drives it, with `own`.
  /// Like `play`, it does nothing once the match is over.
  void step(const Input& own = {});
  /// One frame with exactly this input, but for the wall clock.
  void play(Input input);
  /// Lets the bot think and returns what it holds. Call it once before each frame.
  [[nodiscard]] Input bot_input();
  /// Drops the bot or the recording.
  void take_over();
  /// For a search that must not peek: reseeds `azar` and has the game deal what is hidden again.
  /// The match can no longer be replayed from its inputs until an earlier snapshot is restored.
  void redeal(uint64_t seed);

  [[nodiscard]] Snapshot snapshot() const;
  /// Throws Refusal for another match's.
  void restore(const Snapshot& snapshot);

  [[nodiscard]] const State& state() const { return *stage_->state; }
  [[nodiscard]] bool over() const { return state().outcome != Outcome::playing; }
  [[nodiscard]] const Room& room() const { return *stage_->room; }
  /// Null if no bot drives it.
  [[nodiscard]] const Pilot* pilot() const { return setup_.bot ? stage_->pilot : nullptr; }
  [[nodiscard]] const Bundle& bundle() const { return game_->bundle(); }
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Timings& timings() const { return timings_; }
  [[nodiscard]] const TapeCheck& tape_check() const { return tape_check_; }
  [[nodiscard]] double peak_memory() const { return stage_->arena.peak_use(); }
  [[nodiscard]] std::vector<Log::Line> take_log() { return stage_->log.take(); }
  /// All of a recording but the claim.
  [[nodiscard]] Recording recording() const;

 private:
  [[nodiscard]] bool on_tape(Frame frame) const {
    return setup_.tape && frame <= setup_.tape->frames;
  }
  [[nodiscard]] double now_ms() const;
  void admit(Frame frame, Input& input);
  void simulate(const Input& input);
  void close_frame();
  void finish_frame(bool intact);

  std::shared_ptr<Game> game_;
  std::unique_ptr<Stage> stage_;
  Setup setup_;
  uint64_t serial_;
  Past past_;
  bool assisted_;
  Timings timings_;
  TapeCheck tape_check_;
};

}  // namespace gg
