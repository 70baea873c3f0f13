#include "levels/solving/search.hpp"

#include <algorithm>

#include "levels/planning/frontier.hpp"

namespace gg::levels {
namespace {

int64_t cost_of(const Search::Node& node) {
  return (static_cast<int64_t>(node.state.tick) << 32U) + node.effort;
}

int effort_of(const State& from, const Move& move) {
  const bool acts = move.action == Action::jump || move.action == Action::toggle;
  return (4 * manhattan(from.at, move.to.at)) + (acts ? 8 : 0) + (move.keys.delay > 0 ? 1 : 0);
}

}  // namespace

Solution Search::run(int budget, bool exhaustive) {
  const State start{level_.start, 0, 0};
  if (!rules_.can_start(start)) {
    complete_ = true;
    return {Verdict::impossible, {}, 0};
  }
  Frontier frontier;
  nodes_.push_back({start, 0, 0});
  known_[key(start)] = 1;
  frontier.push(0, 0);

  uint32_t nearest = 0;
  int nearest_distance = manhattan(level_.start, level_.goal);
  Path moves;
  while (!frontier.empty() && count_of(nodes_) <= budget) {
    const auto [cost, index] = frontier.pop();
    const Node node = nodes_[index];
    if (cost != cost_of(node)) continue;
    const int distance = manhattan(node.state.at, level_.goal);
    if (distance < nearest_distance) {
      nearest = index;
      nearest_distance = distance;
    }
    if (distance == 0) {
      if (exhaustive) continue;
      break;
    }
    moves.clear();
    rules_.moves(node.state, moves);
    meter_.charge(Cost::level_state + Cost::level_move.times(moves));
    for (const Move& move : moves) {
      const Node next{move.to, index, node.effort + effort_of(node.state, move)};
      uint32_t& number = known_[key(move.to)];
      if (number == 0) {
        nodes_.push_back(next);
        number = static_cast<uint32_t>(nodes_.size());
      } else if (cost_of(next) < cost_of(nodes_[number - 1])) {
        nodes_[number - 1] = next;
      } else {
        continue;
      }
      frontier.push(cost_of(next), number - 1);
    }
  }
  complete_ = frontier.empty();
  const Verdict unsolved = complete_ ? Verdict::impossible : Verdict::undecided;
  return {nearest_distance == 0 ? Verdict::solvable : unsolved, path_to(nearest), count_of(nodes_)};
}

// Nodes do not store the move that reached them: it is cheaper to find the few on the path again.
Path Search::path_to(uint32_t last) const {
  Path path;
  Path moves;
  for (uint32_t index = last; index != 0; index = nodes_[index].parent) {
    const Node& node = nodes_[index];
    const Node& parent = nodes_[node.parent];
    moves.clear();
    rules_.moves(parent.state, moves);
    path.push_back(*std::find_if(moves.begin(), moves.end(), [&](const Move& move) {
      return key(move.to) == key(node.state) && move.to.tick == node.state.tick &&
             parent.effort + effort_of(parent.state, move) == node.effort;
    }));
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace gg::levels
