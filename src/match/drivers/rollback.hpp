#pragma once

#include <span>

#include "match/drivers/effect_ledger.hpp"
#include "match/drivers/recorder.hpp"
#include "match/drivers/shared_input.hpp"

namespace gg {

/// Plays a match whose inputs arrive late. It takes held controls to stay held, and goes back and
/// plays again when that was wrong. It reads no clock and knows no network: docs/guides/online.md.
///
/// In the changes that it is given, a move goes by its `move_name`. One that is no longer legal is
/// not played.
class Rollback {
 public:
  struct Checkpoint {
    Frame frame = 0;
    uint64_t fingerprint = 0;
  };

  /// What one `advance` did.
  struct Progress {
    /// Frames played in all, and how many of those on show turned out wrong.
    Frame played = 0;
    Frame corrected = 0;
    /// `Efecto[]`, from frames that may yet be corrected.
    Json effects;
    /// These three come only from settled frames.
    std::vector<Checkpoint> checkpoints;
    std::deque<Log::Line> log;
    std::optional<std::string> saved;
  };

  /// A game with the wall clock reads `wall_ms` at frame 0, and a frame's time more in each.
  Rollback(std::shared_ptr<Game> game, Start start, int64_t wall_ms = 0);

  /// Changes that will not be taken back, for frames after the confirmed one, in any order of
  /// frames. Within a frame, a later change to a channel wins.
  void fix(std::span<const Change> changes);
  /// No more changes will be fixed for frames up to this one.
  void confirm(Frame frame) { confirmed_ = std::max(confirmed_, frame); }
  /// Changes that are expected, such as one's own, in place of those expected before.
  void guess(std::span<const Change> changes);
  /// Puts right what was played wrong, and goes on to `target` or the end.
  Progress advance(Frame target);

  /// The last frame that was played and will never be played otherwise.
  [[nodiscard]] Frame settled() const { return settled_; }
  /// Whether the match has ended for good, and not only by a guess.
  [[nodiscard]] bool finished() const {
    return simulation_.over() && settled_ == simulation_.frame();
  }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  /// Up to the frame on show. All of a recording but the claim.
  [[nodiscard]] Recording recording() const { return recorder_.recording(simulation_); }

 private:
  struct Keyframe {
    Simulation::Image image;
    Recorder recorder;
  };

  struct Played {
    /// With its move by name.
    Input input;
    uint64_t fingerprint = 0;
    std::deque<Log::Line> log;
    /// Shared with the frame before, unless it changed.
    std::shared_ptr<const std::string> saved;
    std::optional<Keyframe> keyframe;
  };

  /// A save costs about as much as a frame, so it is cheaper to replay a few that were right.
  static constexpr Frame keyframe_interval = 4;

  [[nodiscard]] const Played& at(Frame frame) const { return played_[frame - oldest_]; }
  [[nodiscard]] Input input_of(Frame frame) const;
  [[nodiscard]] std::optional<Frame> first_wrong_frame() const;
  void go_back_before(Frame frame);
  void note_frame(const Input& input, bool audible);
  void settle(Progress& progress);

  Simulation simulation_;
  Recorder recorder_;
  EffectLedger effects_;
  int64_t first_wall_ms_;
  ChangesByFrame fixed_;
  ChangesByFrame guessed_;
  /// From `oldest_` to the frame on show.
  std::deque<Played> played_;
  Frame oldest_ = 0;
  Frame confirmed_ = 0;
  Frame settled_ = 0;
  /// The first frame whose log and saved value have not been handed out, and that value.
  Frame unreported_ = 0;
  std::shared_ptr<const std::string> reported_save_;
};

}  // namespace gg
