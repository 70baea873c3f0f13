#pragma once

#include "explorer/perception/scout.hpp"

namespace gg::explorer {

/// Careless play: whole matches, each from the start to its end. Where chance alone wins, this does
/// so long before a search that keeps going back.
///
/// It has a scout of its own, and so a match of its own. New code and new contacts are what the
/// other searches steer by, and it would use them up.
class Playouts {
 public:
  Playouts(std::shared_ptr<Game> game, const Errand& errand, std::function<void()> beat);

  /// Plays on for a short while, and at most `frames`.
  void play(uint64_t frames);

  [[nodiscard]] const Scout& scout() const { return scout_; }
  /// Whether any of its matches declared turns.
  [[nodiscard]] bool has_met_turns() const { return has_met_turns_; }

 private:
  /// `random` presses what `probar --azar` does, in one match after another. The others differ only
  /// in the turn action that they take, and so play one match each.
  enum class Habit : uint8_t { random, first_action, last_action };
  /// Their matches take turns, so that one which never ends holds up no other.
  struct Player {
    Habit habit;
    /// Its part of the frames, against those of the others.
    uint64_t share;
    /// Where its match stands. Null once it has played all that it will.
    Trail trail;
    uint64_t seed = 1;
    uint64_t frames = 0;
  };

  [[nodiscard]] Player& due_player();
  [[nodiscard]] Input next_input(const Player& player) const;

  Scout scout_;
  std::array<Player, 3> players_;
  bool has_met_turns_ = false;
};

}  // namespace gg::explorer
