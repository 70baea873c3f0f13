#pragma once

#include "match/drivers/wall_clock.hpp"
#include "match/simulation.hpp"
#include "playability/hands.hpp"
#include "playability/playable.hpp"

namespace gg::playability {

/// A match of the very script that people play. Any member that runs script may throw ScriptFault.
class LiveMatch final : public Playable {
 public:
  /// `beat` is called as frames go by. `played` follows the actions that lead to where the match
  /// stands, and must outlive it.
  LiveMatch(std::shared_ptr<Game> game, Start start, std::function<void()> beat,
            std::vector<std::string>& played);

  /// Lets frames pass until the first move. False if the game does not declare its turns.
  [[nodiscard]] bool await_turns();
  /// Has the game's bot play to the end, in place of any moves. The game must have one.
  void play_by_bot(Hands hands);
  [[nodiscard]] const State& state() const { return simulation_.state(); }
  [[nodiscard]] bool has_seats() const {
    return state().turn.has_seats && state().rules->players > 1;
  }

  [[nodiscard]] std::vector<Move> moves() const override;
  [[nodiscard]] std::string view() const override { return std::string(state().turn.view); }
  [[nodiscard]] bool won() const override { return state().outcome == Outcome::victory; }
  [[nodiscard]] double score() const override { return state().score; }
  [[nodiscard]] uint32_t seat() const override { return has_seats() ? state().turn.seat : 0; }
  [[nodiscard]] uint32_t winners() const override;
  [[nodiscard]] bool one_move_per_turn() const override { return !state().turn.has_end_action; }
  void play(size_t move) override;
  void redeal(uint64_t seed) override;
  [[nodiscard]] Mark mark() override;
  void return_to(const Mark& mark) override;

 private:
  void step(Input input);
  /// A game may offer no move while it animates, or while an opponent thinks.
  void await_move();
  void check() const;

  WallClock clock_;
  Simulation simulation_;
  std::function<void()> beat_;
  std::vector<std::string>* played_;
};

}  // namespace gg::playability
