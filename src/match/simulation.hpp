#pragma once

#include <functional>

#include "match/game.hpp"
#include "match/start.hpp"

namespace gg {

class Profiler;

/// Ways to look into a frame as it is played.
struct Probes {
  /// Called with true as the game's script begins a share of the frame, and false as it ends it.
  std::function<void(bool)> script_runs;
  /// For tests of the proof: called in the arena just before each frame is hashed.
  std::function<void(Room&)> tamper;
  /// Samples the frames whose number is a multiple of `profile_every`.
  Profiler* profiler = nullptr;
  Frame profile_every = 1;
  /// Called once, when the script is compiled and none of it has run.
  std::function<void(const Room&)> before_start;
  /// For a search, which records nothing that it has not played again: the fingerprint is left out.
  bool unhashed = false;
  /// For a debugger, which goes back to before frame 0: that is left for `begin`.
  bool waits = false;
};

/// A game being played: a function of its start and of one input a frame. It reads no clock and
/// keeps no past; drivers (src/match/drivers) say where inputs come from and what is kept.
/// docs/reference/determinism.md gives the order of work in a frame.
class Simulation {
 public:
  /// The state between two frames. Only the simulation that saved it can load it.
  class Image {
   public:
    [[nodiscard]] Frame frame() const { return frame_; }
    /// As if it shared nothing: `image_bytes` has what they really take.
    [[nodiscard]] size_t bytes() const { return arena_.size(); }

   private:
    friend class Simulation;
    uint64_t owner_ = 0;
    Frame frame_ = 0;
    size_t log_spent_ = 0;
    Arena::Image arena_;
  };

  /// Runs the start of the script, which is frame 0 and has no input but the wall clock. A fault
  /// there ends the match; nothing is thrown.
  Simulation(std::shared_ptr<Game> game, Start start, int64_t wall_ms = 0, Probes probes = {});
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  Simulation(Simulation&&) = delete;
  Simulation& operator=(Simulation&&) = delete;
  ~Simulation();

  /// Plays frame 0, for one that `waits`.
  void begin();
  /// Plays one frame, unless the match is over. A game without the wall clock gets 0 for it.
  void step(Input input);
  /// For a search that must not peek: reseeds `azar` and has the game deal what is hidden again.
  /// No inputs lead to the state that follows.
  void redeal(uint64_t seed);

  /// Shares what has not changed with the image last saved or loaded. Copies are cheap.
  [[nodiscard]] Image save() const;
  /// Goes back or forward, even after a fault. Throws Refusal for another simulation's image.
  void load(const Image& image);
  /// The memory that all its images hold together, and those of its bot. It differs by platform.
  [[nodiscard]] size_t image_bytes() const { return workspace_->image_bytes(); }

  [[nodiscard]] const State& state() const { return *workspace_->state; }
  [[nodiscard]] Frame frame() const { return state().frame; }
  [[nodiscard]] bool over() const { return state().outcome != Outcome::playing; }
  [[nodiscard]] const Fault& fault() const { return room().fault; }
  [[nodiscard]] const Room& room() const { return *workspace_->room; }
  /// For a debugger, which runs script of its own in the rooms, and then loads an image.
  [[nodiscard]] Workspace& workspace() { return *workspace_; }
  [[nodiscard]] const Bundle& bundle() const { return game_->bundle(); }
  [[nodiscard]] const compiler::Compiler& compiler() const { return game_->compilers().game; }
  [[nodiscard]] const Start& start() const { return start_; }
  /// The greatest share of the memory limit that was in use.
  [[nodiscard]] double peak_memory() const { return workspace_->arena.peak_use(); }
  [[nodiscard]] std::deque<Log::Line> take_log() { return workspace_->log.take(); }

 private:
  friend class Bot;

  template <class Work>
  void run_frame(Frame number, Work work);
  template <class Work>
  void run_script(Work work);
  void play(const Input& input);
  void close_frame();
  /// Tells the profiler what the engine has just been doing.
  void book(const char* work) const;

  std::shared_ptr<Game> game_;
  std::unique_ptr<Workspace> workspace_;
  Start start_;
  Probes probes_;
  uint64_t serial_;
};

}  // namespace gg
