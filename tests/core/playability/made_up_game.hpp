#pragma once

#include <algorithm>

#include "base/random.hpp"
#include "playability/playable.hpp"

/// A game whose whole tree follows from one number: uneven, with equal moves and early endings.
class MadeUpGame : public gg::playability::Playable {
 public:
  using Move = gg::playability::Move;

  explicit MadeUpGame(uint64_t seed, bool single_moves = false)
      : state_(seed), single_moves_(single_moves) {}

  [[nodiscard]] std::vector<Move> moves() const override {
    gg::Random random(state_);
    std::vector<Move> moves(random.below(5));
    for (Move& move : moves) {
      const uint64_t action = random.below(6);
      move = {.action = std::to_string(action),
              .label = std::string(1, (single_moves_ ? "aabbcd" : "aabbee")[action])};
    }
    return moves;
  }
  [[nodiscard]] std::string view() const override { return std::to_string(state_); }
  [[nodiscard]] bool won() const override { return moves().empty() && state_ % 4 == 0; }
  [[nodiscard]] double score() const override { return 0; }
  [[nodiscard]] bool one_move_per_turn() const override { return single_moves_; }

  void play(size_t move) override {
    state_ = gg::Random(state_, 1 + std::stoul(moves().at(move).action)).next();
    ++plays;
  }
  void redeal(uint64_t /*seed*/) override {}
  [[nodiscard]] Mark mark() override {
    most_marks = std::max(most_marks, marks_.use_count());
    return std::make_shared<Saved>(state_, marks_);
  }
  void return_to(const Mark& mark) override {
    state_ = static_cast<const Saved*>(mark.get())->first;
  }

  size_t plays = 0;
  /// How many marks were alive at once.
  long most_marks = 0;  // NOLINT(google-runtime-int): what use_count returns

 private:
  using Saved = std::pair<uint64_t, std::shared_ptr<int>>;

  uint64_t state_;
  bool single_moves_;
  std::shared_ptr<int> marks_ = std::make_shared<int>();
};
