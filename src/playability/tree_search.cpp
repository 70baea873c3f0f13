#include "playability/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "gg_libm.h"

namespace gg::playability {
namespace {

/// UCB1's weight of doubt against results, which lie between 0 and 1.
constexpr double exploration = 0.5;
/// Between seats a result is all or nothing, and a refutation must not be given up too soon.
constexpr double exploration_between_seats = 1;
/// The share of a result that is the score. It guides the search while no line has won yet.
constexpr double score_weight = 0.4;

/// A sequence of actions, with what came of it over all the deals in which it was tried.
struct Node {
  /// By the seat that moves, and its action.
  std::map<std::pair<uint32_t, uint64_t>, size_t> children;
  /// Who made the last of them, and so whose wins it counts. 0 in a game of one seat.
  uint32_t seat = 0;
  double visits = 0;
  /// In how many visits to its parent it was legal.
  double chances = 0;
  double wins = 0;
  double scores = 0;
};

class Search {
 public:
  Search(Playable& match, Random& random) : match_(&match), random_(&random), nodes_(1) {}

  /// Follows the tree until it grows by one node, then plays at random.
  void iterate(uint32_t steps_left) {
    match_->redeal(random_->next());
    std::vector<size_t> path{0};
    bool in_tree = true;
    for (; steps_left > 0; --steps_left) {
      const std::vector<Move> moves = match_->moves();
      if (moves.empty()) break;
      if (!in_tree) {
        match_->play(static_cast<size_t>(random_->below(moves.size())));
        continue;
      }
      const size_t move = select(path.back(), moves);
      path.push_back(child(path.back(), moves[move]));
      in_tree = nodes_[path.back()].visits > 0;
      match_->play(move);
    }
    const double score = match_->score();
    lowest_ = std::min(lowest_, score);
    highest_ = std::max(highest_, score);
    for (const size_t id : path) {
      nodes_[id].visits += 1;
      nodes_[id].wins += result_for(nodes_[id].seat);
      nodes_[id].scores += score;
    }
  }

  /// The most visited move and, among those, the one that did best.
  size_t best(std::span<const Move> moves) {
    size_t chosen = 0;
    std::pair<double, double> most{0, 0};
    for (size_t move = 0; move < moves.size(); ++move) {
      const Node& node = nodes_[child(0, moves[move])];
      if (node.visits == 0) continue;
      if (const std::pair rank{node.visits, worth(node)}; rank > most) {
        most = rank;
        chosen = move;
      }
    }
    return chosen;
  }

 private:
  [[nodiscard]] double result_for(uint32_t seat) const {
    if (seat == 0) return match_->won() ? 1 : 0;
    return match_->winners() == 0 ? 0.5 : (match_->winners() >> (seat - 1)) & 1;
  }

  size_t child(size_t parent, const Move& move) {
    const uint32_t seat = match_->seat();
    const size_t id =
        nodes_[parent].children.try_emplace({seat, move.identity()}, nodes_.size()).first->second;
    if (id == nodes_.size()) nodes_.push_back({.seat = seat});
    return id;
  }

  [[nodiscard]] double worth(const Node& node) const {
    // The score is the match's, and says nothing of who is ahead.
    if (node.seat != 0) return node.wins / node.visits;
    const double span = highest_ - lowest_;
    const double score = span > 0 ? ((node.scores / node.visits) - lowest_) / span : 0;
    return ((1 - score_weight) * node.wins / node.visits) + (score_weight * score);
  }

  size_t select(size_t parent, std::span<const Move> moves) {
    // Equal actions are one node, and count once.
    std::map<size_t, size_t> move_of_node;
    for (size_t move = 0; move < moves.size(); ++move) {
      move_of_node.try_emplace(child(parent, moves[move]), move);
    }
    std::vector<size_t> untried;
    size_t chosen = 0;
    double most = -1;
    for (const auto& [id, move] : move_of_node) {
      Node& node = nodes_[id];
      node.chances += 1;
      if (node.visits == 0) {
        untried.push_back(move);
        continue;
      }
      const double doubt = node.seat == 0 ? exploration : exploration_between_seats;
      const double hope = worth(node) + (doubt * std::sqrt(gg_log(node.chances) / node.visits));
      if (hope > most) {
        most = hope;
        chosen = move;
      }
    }
    return untried.empty() ? chosen : untried[static_cast<size_t>(random_->below(untried.size()))];
  }

  Playable* match_;
  Random* random_;
  std::vector<Node> nodes_;
  /// Of the final scores so far, which sets their scale.
  double lowest_ = std::numeric_limits<double>::max();
  double highest_ = std::numeric_limits<double>::lowest();
};

}  // namespace

Policy search_policy(uint32_t seed, uint32_t iterations, uint32_t seat) {
  return [random = player_random(seed, seat), iterations](
             Playable& match, std::span<const Move> moves, uint32_t steps_left) mutable -> size_t {
    const auto is_first = [&](const Move& move) {
      return move.identity() == moves.front().identity();
    };
    if (std::ranges::all_of(moves, is_first)) return 0;
    const Playable::Mark root = match.mark();
    Search search(match, random);
    for (uint32_t i = 0; i < iterations; ++i) {
      search.iterate(steps_left);
      match.return_to(root);
    }
    return search.best(moves);
  };
}

}  // namespace gg::playability
