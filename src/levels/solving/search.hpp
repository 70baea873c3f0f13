#pragma once

#include <cstdint>

#include "levels/level.hpp"
#include "levels/meter.hpp"
#include "levels/solving/rules.hpp"
#include "levels/solving/state_table.hpp"

namespace gg::levels {

enum class Verdict : uint8_t { solvable, impossible, undecided };

struct Solution {
  Verdict verdict = Verdict::undecided;
  /// A witness or, short of one, the way to the cell nearest the goal.
  Path path;
  int states = 0;
};

/// The validator: Dijkstra's search of the expanded graph. It sees the finished level and nothing
/// of how it was made. Of the quickest ways it takes the one that moves least, so that time to
/// spare is spent waiting, not pacing about.
class Search {
 public:
  struct Node {
    State state;
    uint32_t parent = 0;
    int effort = 0;
  };

  Search(const Level& level, const Rules& rules, Meter& meter)
      : level_(level), rules_(rules), meter_(meter) {}

  /// Stops at the goal or, if `exhaustive`, once all that is reachable has been seen. Either way
  /// it gives up past `budget` states. Call it once.
  Solution run(int budget, bool exhaustive = false);

  [[nodiscard]] const Vector<Node>& nodes() const { return nodes_; }
  /// Whether `nodes` holds every reachable state.
  [[nodiscard]] bool complete() const { return complete_; }
  /// The place in `nodes` of a state that was reached.
  [[nodiscard]] uint32_t index_of(const State& state) const { return known_.find(key(state)) - 1; }

 private:
  [[nodiscard]] uint64_t key(const State& state) const {
    return state_key(level_.size, state.at, state.layer, state.tick % level_.period);
  }
  [[nodiscard]] Path path_to(uint32_t last) const;

  const Level& level_;
  const Rules& rules_;
  Meter& meter_;
  Vector<Node> nodes_;
  StateTable known_;
  bool complete_ = false;
};

}  // namespace gg::levels
