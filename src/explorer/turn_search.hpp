#pragma once

#include <deque>
#include <unordered_set>

#include "explorer/scout.hpp"

namespace gg::explorer {

/// Tries every action of a game of turns, breadth first, so that the first win has the fewest.
class TurnSearch {
 public:
  /// What two states must share to be taken for one, beside their legal actions and their dice.
  enum class Likeness : uint8_t { view, script };
  enum class Status : uint8_t { going, won, exhausted, too_large };

  /// The game must offer an action at `root`.
  TurnSearch(Scout& scout, const Trail& root, Likeness likeness);

  /// Tries the actions of one more state.
  void expand();

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] size_t states() const { return seen_.size(); }
  [[nodiscard]] uint64_t frames() const { return frames_; }
  /// Whether each move at least doubles the states, so that no end is in sight.
  [[nodiscard]] bool is_exploding() const { return last_layer_ >= 2 * layer_before_; }

 private:
  [[nodiscard]] Key key_here();
  void try_action(const Trail& from, uint32_t action);

  Scout* scout_;
  Likeness likeness_;
  Status status_ = Status::going;
  std::deque<Trail> waiting_;
  std::unordered_set<Key> seen_;
  uint64_t frames_ = 0;
  /// The states with as many moves as the next one: their moves, their number, and the number
  /// before.
  uint32_t depth_ = 0;
  size_t last_layer_ = 1;
  size_t layer_before_ = 1;
};

}  // namespace gg::explorer
