#pragma once

#include <deque>
#include <unordered_set>

#include "explorer/perception/controls.hpp"

namespace gg::explorer {

/// Whether turn actions and waiting alone lead to a moment, so that all its moves were counted.
[[nodiscard]] bool is_by_turns_alone(const Moment& moment);

/// Tries every action of a game of turns, breadth first, so that the first win has the fewest.
class TurnSearch {
 public:
  /// What two states must share to be taken for one, beside their legal actions and their dice.
  enum class Likeness : uint8_t { view, script };
  /// `given_up` is past a limit, or after a win that it cannot match.
  enum class Status : uint8_t { going, won, exhausted, given_up };

  /// The game must offer an action at `root`.
  TurnSearch(Scout& scout, const Controls& controls, const Trail& root, Likeness likeness);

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
  /// Plays an input and waits for the next actions. Returns whether the match goes on without any,
  /// in a state that is new.
  bool try_input(const Trail& from, const Input& input, Frame patience);

  Scout* scout_;
  const Controls* controls_;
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
