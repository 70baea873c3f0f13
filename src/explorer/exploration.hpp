#pragma once

#include "explorer/searches/playouts.hpp"
#include "explorer/searches/roamer.hpp"
#include "explorer/searches/tap_search.hpp"
#include "explorer/searches/turn_search.hpp"

namespace gg::explorer {

/// One seed of one game, searched a little at a time. What it finds depends on the errand alone,
/// and not on the engine, nor on when a report is asked for. Any member may throw ScriptFault.
class Exploration {
 public:
  Exploration(std::shared_ptr<Game> game, Errand errand, std::function<void()> beat);

  /// A short piece of work. It must not be done.
  void work();
  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] uint64_t spent() const { return errand_.frames - scout_.left(); }
  /// `Exploracion` (runtime/host/contract/exploration.ts).
  [[nodiscard]] Json report();

 private:
  /// The search of turns that should have the next frames, if any.
  [[nodiscard]] TurnSearch* due_turn_search();
  [[nodiscard]] bool is_worth_going_on(const TurnSearch& search) const;
  [[nodiscard]] bool is_tapping_due() const;
  [[nodiscard]] bool is_siege_due() const;
  /// What a look for dead ends may spend.
  [[nodiscard]] uint64_t siege_frames() const;
  /// How many frames careless play should have now.
  [[nodiscard]] uint64_t playout_frames_due() const;
  [[nodiscard]] bool must_careless_win_wait() const;
  void play_carelessly(uint64_t frames);
  void search();
  /// Makes what careless play has met a finding of the search.
  void adopt_playouts();
  void wait_to_the_end();
  void write_up(Finding& finding);
  [[nodiscard]] Json route_json(const Trail& end);
  [[nodiscard]] Json map_json();
  [[nodiscard]] Json turns_json() const;

  Errand errand_;
  Scout scout_;
  Roamer roamer_;
  Playouts playouts_;
  /// The frames that had been spent when any search first won.
  std::optional<uint64_t> won_after_;
  /// How many of the playouts' findings have been seen to.
  size_t adopted_ = 0;
  /// The second is in case the game's view leaves out some of its state.
  std::optional<TurnSearch> by_view_;
  std::optional<TurnSearch> by_script_;
  /// Whether the first turn comes by itself. After a menu, other choices lead to other turns.
  bool has_one_outset_ = false;
  bool has_waited_ = false;
  std::optional<TapSearch> by_taps_;
  /// How many times it has looked for dead ends.
  uint64_t sieges_ = 0;
  bool done_;
  /// The pieces of each space, once an avatar has been there.
  std::array<Json, 2> levels_;
  /// The best score as it was last written up, and the frames that had been spent by then.
  Json best_;
  Trail best_trail_;
  uint64_t best_at_ = 0;
};

}  // namespace gg::explorer
