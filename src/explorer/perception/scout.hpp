#pragma once

#include "explorer/findings.hpp"

namespace gg::explorer {

/// Time for a game to notice a fall.
inline constexpr Frame astray_patience = 3 * frames_per_second;

/// What every search plays through. It pays for frames from the budget, reads each state that it
/// comes to, and notes whatever is worth reporting, whichever search met it.
class Scout {
 public:
  Scout(std::shared_ptr<Game> game, const Errand& task, std::function<void()> beat);

  /// The match must not be over at that moment.
  void go_to(const Trail& trail);
  /// Plays a step, cut short where the budget ends.
  void advance(Step step);
  /// The same two without reading the state, for a search that goes by the game's own view.
  void go_blindly(const Trail& trail);
  void advance_blindly(Step step);
  /// Plays its way to a moment of another scout's, and notes how the match stands there. The frames
  /// have been paid for.
  void retrace(const Moment& moment);
  /// Gives up frames of the budget, which another scout has spent.
  void cede(uint64_t frames) { budget_ -= std::min(frames, left()); }

  [[nodiscard]] const Reading& reading() const { return reading_; }
  [[nodiscard]] const State& state() const { return walker.state(); }
  [[nodiscard]] const Trail& here() const { return walker.here(); }
  [[nodiscard]] uint64_t spent() const { return spent_; }
  [[nodiscard]] uint64_t left() const { return budget_ - spent_; }
  [[nodiscard]] bool can_go_on() const { return left() > 0 && !walker.over(); }
  /// Whether the avatar is somewhere odd, which becomes a suspicion if it lasts.
  [[nodiscard]] bool is_watching() const { return astray_for_ > 0 || in_wall_for_ > 0; }

  /// Whether the avatar is well beyond the level's bodies, and beyond what the start showed.
  [[nodiscard]] bool is_astray() const;

  const Errand& errand;  // NOLINT(*-avoid-const-or-ref-data-members): it outlives the search
  Walker walker;
  Senses senses;
  Findings findings;
  Random random;
  /// Whether moves are being made by other means than `Input::play`, and so go uncounted.
  bool loses_count = false;

 private:
  void note_ending();
  void watch_avatar(Frame frames);

  Reading reading_;
  /// Of the world, where the search starts.
  Box scenery_;
  uint64_t budget_;
  uint64_t spent_ = 0;
  Frame astray_for_ = 0;
  Frame in_wall_for_ = 0;
};

/// What the frame just played costs beyond itself. One that runs into a limit takes very long.
[[nodiscard]] uint64_t surcharge_of(const Simulation& simulation);

}  // namespace gg::explorer
