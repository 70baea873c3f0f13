#pragma once

#include <optional>

#include "levels/solving/search.hpp"

namespace gg::levels {

/// The reachable states from which the goal cannot be reached.
struct SoftLocks {
  int reachable = 0;
  int locked = 0;
  /// Of the locked ones, those in which every way on runs into an obstacle. The hero is not stuck
  /// there, only too late to dodge.
  int doomed = 0;
  /// The other locked states, one for each cell and layer, in the order of the search.
  Vector<State> traps;
};

/// `search` must have been exhaustive. Nothing, if it ran out of budget or the edges are too many.
[[nodiscard]] std::optional<SoftLocks> find_soft_locks(const Level& level, const Rules& rules,
                                                       const Search& search, Meter& meter);

}  // namespace gg::levels
