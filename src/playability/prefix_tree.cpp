#include "playability/prefix_tree.hpp"

#include <algorithm>

namespace gg::playability {

PrefixTree::PrefixTree(Playable& match) : match_(&match), nodes_(1) {}

template <class Visit>
bool PrefixTree::walk(Reach reach, Visit visit) {
  // Every entry but the root is the end of one edge.
  std::vector<NodeId> queue{0};
  for (size_t next = 0; next < queue.size() && nodes_[queue[next]].depth < reach.depth; ++next) {
    const size_t first = queue.size();
    for (const NodeId child : children(queue[next])) queue.push_back(child);
    for (size_t edge = first; edge < queue.size(); ++edge) {
      if (edge > reach.edges) return true;
      visit(queue[edge]);
    }
  }
  return false;
}

LabelCounts PrefixTree::count_labels(Reach reach) {
  LabelCounts result;
  result.capped = walk(reach, [&](NodeId id) { ++result.counts[*nodes_[id].label]; });
  return result;
}

Programs PrefixTree::find_programs(Reach reach) {
  Programs result;
  result.capped = walk(reach, [&](NodeId id) {
    if (match_->one_move_per_turn()) {
      result.found.insert({*nodes_[id].label});
    } else if (*nodes_[id].label == end_label) {
      result.found.insert(program_up_to(nodes_[id].parent));
    } else if (Program program = program_up_to(id);
               !result.found.contains(program) && ends_match(id, reach)) {
      result.found.insert(std::move(program));
    }
  });
  return result;
}

std::span<const PrefixTree::NodeId> PrefixTree::children(NodeId id) {
  if (nodes_[id].expanded) return nodes_[id].children;
  go_to(id);
  const std::vector<Move> moves = match_->moves();
  std::map<uint64_t, NodeId> by_action;
  std::vector<NodeId> found;
  for (uint32_t index = 0; index < moves.size(); ++index) {
    const auto [entry, is_new] =
        by_action.try_emplace(moves[index].identity(), static_cast<NodeId>(nodes_.size()));
    found.push_back(entry->second);
    if (!is_new) continue;
    nodes_.push_back({.parent = id,
                      .move = index,
                      .depth = nodes_[id].depth + 1,
                      .label = &*labels_.insert(moves[index].label).first,
                      .over = {},
                      .expanded = false,
                      .children = {}});
  }
  nodes_[id].expanded = true;
  return nodes_[id].children = std::move(found);
}

// Growing a node saves playing it again later, but only while the walk may yet come to its
// children.
bool PrefixTree::ends_match(NodeId id, Reach reach) {
  const bool may_be_walked = nodes_[id].depth < reach.depth && nodes_.size() <= reach.edges;
  if (nodes_[id].expanded || may_be_walked) return children(id).empty();
  if (!nodes_[id].over) {
    go_to(id);
    nodes_[id].over = match_->moves().empty();
  }
  return nodes_[id].over == true;
}

void PrefixTree::go_to(NodeId id) {  // NOLINT(misc-no-recursion): as deep as the walk
  if (id == here_) return;
  go_to_and_mark(nodes_[id].parent);
  match_->play(nodes_[id].move);
  here_ = id;
}

void PrefixTree::go_to_and_mark(NodeId id) {  // NOLINT(misc-no-recursion)
  const size_t depth = nodes_[id].depth;
  if (depth < trail_.size() && trail_[depth].node == id) {
    if (here_ != id) match_->return_to(trail_[depth].mark);
    here_ = id;
    return;
  }
  go_to(id);
  trail_.resize(std::max(trail_.size(), depth + 1));
  trail_[depth] = {.node = id, .mark = match_->mark()};
}

Program PrefixTree::program_up_to(NodeId id) const {
  Program program;
  for (; id != 0 && *nodes_[id].label != end_label; id = nodes_[id].parent) {
    program.push_back(*nodes_[id].label);
  }
  std::ranges::reverse(program);
  return program;
}

}  // namespace gg::playability
