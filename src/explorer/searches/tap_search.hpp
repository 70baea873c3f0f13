#pragma once

#include <queue>
#include <unordered_set>

#include "explorer/perception/controls.hpp"

namespace gg::explorer {

/// For a game that waits for its player and declares no turns, as many puzzles do. It tries every
/// tap in every state, first in those with the most progress and then breadth first.
class TapSearch {
 public:
  /// Finds out whether the game waits. If it does not, there is nothing to try.
  TapSearch(Scout& scout, const Controls& controls);

  /// Tries the taps of one more state.
  void expand();

  [[nodiscard]] bool is_going() const { return !waiting_.empty(); }
  [[nodiscard]] uint64_t frames() const { return frames_; }

 private:
  struct Waiting {
    double progress;
    size_t order;
    Trail trail;

    bool operator<(const Waiting& other) const {
      return progress != other.progress ? progress < other.progress : order > other.order;
    }
  };

  /// Taps, lets go for `pause` frames, and gives a key of the state unless the match has ended.
  std::optional<Key> tap(Input input, Frame pause);
  /// The states that the same random taps lead through from `root`. It stops at the first that
  /// differs from `expected`, if that is given.
  [[nodiscard]] std::vector<Key> stroll(const Trail& root, Frame pause,
                                        const std::vector<Key>* expected);
  void wait_here();

  Scout* scout_;
  const Controls* controls_;
  /// The shortest after which the game takes the next tap as it would after a long one.
  Frame pause_ = 0;
  std::priority_queue<Waiting> waiting_;
  std::unordered_set<Key> seen_;
  uint64_t frames_ = 0;
};

}  // namespace gg::explorer
