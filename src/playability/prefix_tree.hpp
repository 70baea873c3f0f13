#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>

#include "playability/playable.hpp"

namespace gg::playability {

/// How far a breadth-first walk goes.
struct Reach {
  uint32_t depth = 0;
  uint32_t edges = 0;
};

struct LabelCounts {
  std::map<std::string, uint32_t> counts;
  /// Whether an edge within the depth was left out.
  bool capped = false;
};

/// The labels played in one turn, without the one that ends it.
using Program = std::vector<std::string>;

struct Programs {
  std::set<Program> found;
  bool capped = false;
};

/// The tree of the move sequences of one match, grown as walks ask for it. Each node is played
/// once, equal moves share their subtree, and only the marks of one path from the root are kept, so
/// the memory for snapshots follows the depth and not the width.
class PrefixTree {
 public:
  /// The root is where `match` stands. The tree moves it about from then on.
  explicit PrefixTree(Playable& match);

  [[nodiscard]] LabelCounts count_labels(Reach reach);
  /// The turns that end within reach, by their own last move or with the match.
  [[nodiscard]] Programs find_programs(Reach reach);

 private:
  using NodeId = uint32_t;
  struct Node {
    NodeId parent = 0;
    uint32_t move = 0;
    uint32_t depth = 0;
    /// Of the move that leads here. It points into `labels_`.
    const std::string* label = nullptr;
    /// Known without its children for some that a walk only touched.
    std::optional<bool> over;
    bool expanded = false;
    /// One per legal move.
    std::vector<NodeId> children;
  };
  struct Stop {
    NodeId node = 0;
    Playable::Mark mark;
  };

  /// Calls `visit` with the far end of each edge. Returns whether it hit the cap.
  template <class Visit>
  bool walk(Reach reach, Visit visit);
  /// Good until the next call.
  std::span<const NodeId> children(NodeId id);
  [[nodiscard]] bool ends_match(NodeId id, Reach reach);
  void go_to(NodeId id);
  void go_to_and_mark(NodeId id);
  [[nodiscard]] Program program_up_to(NodeId id) const;

  Playable* match_;
  std::vector<Node> nodes_;
  std::set<std::string> labels_;
  /// By depth.
  std::vector<Stop> trail_;
  NodeId here_ = 0;
};

}  // namespace gg::playability
