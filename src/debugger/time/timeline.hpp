#pragma once

#include "base/heartbeat.hpp"
#include "debugger/code/outline.hpp"
#include "debugger/time/moment.hpp"
#include "match/match.hpp"

namespace gg::debugger {

/// A match of the debugger's own, which can be put at the start of any frame.
///
/// It keeps images in a chain, each taken from a run that began at the one before. So an object
/// that two of them hold has one address in both, though compiled code gives no two runs the same.
class Timeline {
 public:
  /// It plays no frame past `last`.
  Timeline(const std::shared_ptr<Game>& game, Setup setup, Frame last);

  /// Takes a recording of the same start in place of its own, and keeps what they have in common.
  void follow(std::shared_ptr<const Recording> tape, Frame last);

  /// Puts the match before a frame, and makes an image there the last of the chain up to it. False
  /// if the match ends sooner.
  bool go_to(Frame frame);
  /// The frame of the chain's last image before that one, which must not be 0.
  [[nodiscard]] Frame image_before(Frame frame) const { return latest_up_to(frame - 1).next; }
  /// Goes back to the image at a frame, and leaves the chain as it is.
  void rewind(Frame frame) { restore(latest_up_to(frame)); }

  /// Plays the next frame, calling `on_phase` as each phase begins.
  void play(const std::function<void(Phase)>& on_phase = {});
  /// The state is no longer the match's own, so no image is taken of it.
  void soil() { clean_ = false; }
  /// Nothing more of this frame matters.
  void abandon() {
    soil();
    abandoned_ = true;
  }

  [[nodiscard]] Frame next() const { return next_; }
  [[nodiscard]] bool over() const { return next_ > 0 && (simulation_.over() || next_ > last_); }
  /// The last frame, once it has been played.
  [[nodiscard]] std::optional<Frame> end() const { return end_; }

  struct Faulted {
    Frame frame;
    /// As `Room::cut_short`.
    bool cut_short;
    Json fault;
    /// Once it has been searched for.
    std::optional<Moment> moment;
  };
  /// Known once its frame has been played.
  [[nodiscard]] std::optional<Faulted>& fault(Side side) {
    return faults_[static_cast<size_t>(side)];
  }
  /// The lines up to now, from the one at `first`. It soils the state.
  [[nodiscard]] std::deque<Log::Line> log_from(size_t first);

  [[nodiscard]] bool has(Side side) const { return side == Side::game || bot_; }
  [[nodiscard]] Room& room(Side side);
  [[nodiscard]] Arena& arena(Side side);
  [[nodiscard]] compiler::Compiler& compiler(Side side) {
    return side == Side::game ? compilers_->game : compilers_->bot;
  }
  [[nodiscard]] Outline& outline() { return outline_; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }

  /// Called with each frame that is played.
  Heartbeat heartbeat;

 private:
  struct Image {
    /// The frame that it comes before.
    Frame next;
    /// The milliseconds of play since the last keyframe.
    double distance;
    Simulation::Image game;
    Arena::Image bot;
  };

  [[nodiscard]] int64_t first_wall_ms(const Bundle& bundle);
  [[nodiscard]] Input next_input();
  void tell(Phase phase);
  void note_frame();
  [[nodiscard]] const Image& latest_up_to(Frame frame) const;
  [[nodiscard]] Image save();
  void restore(const Image& image);
  void add_keyframe();
  void add_recent();

  Compilers* compilers_;
  std::shared_ptr<const Recording> tape_;
  /// The tape's inputs, and the frame that they have come to.
  std::optional<InputUnpacker> inputs_;
  Frame unpacked_ = 0;
  WallClock clock_;
  Frame last_;
  Simulation simulation_;
  std::optional<Bot> bot_;
  Outline outline_;

  /// Both in order. The recent ones are near the last frame asked for, with no keyframe among them.
  std::vector<Image> keyframes_;
  std::vector<Image> recent_;
  double spacing_ms_;

  Frame next_ = 0;
  /// The image that the state comes from, and as in `Image`.
  Frame source_ = 0;
  double distance_ = 0;
  bool clean_ = true;
  bool abandoned_ = false;
  Phase phase_ = Phase::bot;
  const std::function<void(Phase)>* on_phase_ = nullptr;

  std::optional<Frame> end_;
  std::array<std::optional<Faulted>, sides.size()> faults_;
  /// The log, and how many of its lines come before each frame that has been played, or the next.
  std::deque<Log::Line> log_;
  std::vector<uint32_t> lines_before_{0};
};

}  // namespace gg::debugger
