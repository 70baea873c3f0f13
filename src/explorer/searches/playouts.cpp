#include "explorer/searches/playouts.hpp"

#include "match/drivers/random_input.hpp"

namespace gg::explorer {
namespace {

constexpr uint64_t playout_slice = 250;

}  // namespace

Playouts::Playouts(std::shared_ptr<Game> game, const Errand& errand, std::function<void()> beat)
    : scout_(std::move(game), errand, std::move(beat)),
      players_{{{.habit = Habit::random, .share = 6, .trail = scout_.here()},
                {.habit = Habit::first_action, .share = 1, .trail = scout_.here()},
                {.habit = Habit::last_action, .share = 1, .trail = scout_.here()}}} {}

Playouts::Player& Playouts::due_player() {
  Player* due = &players_.front();
  for (Player& player : players_) {
    const bool is_behind =
        (player.frames + playout_slice) * due->share < (due->frames + playout_slice) * player.share;
    if (has_met_turns_ && player.trail && is_behind) due = &player;
  }
  return *due;
}

Input Playouts::next_input(const Player& player) const {
  const auto actions = static_cast<uint32_t>(scout_.state().turn.actions.size());
  if (player.habit == Habit::random || actions == 0) {
    return random_input(scout_.walker.simulation(), player.seed);
  }
  return {.play = player.habit == Habit::first_action ? 1 : actions};
}

void Playouts::play(uint64_t frames) {
  Walker& walker = scout_.walker;
  Player& player = due_player();
  if (player.trail != walker.here()) {
    walker.keep();
    scout_.go_blindly(player.trail);
    walker.forget(*player.trail);
  }
  const uint64_t first = scout_.spent();
  while (scout_.can_go_on() && scout_.spent() - first < std::min(frames, playout_slice)) {
    scout_.advance_blindly({.input = next_input(player)});
  }
  (void)walker.touches.take_meetings();
  has_met_turns_ = has_met_turns_ || scout_.state().turn.declared;
  player.frames += scout_.spent() - first;
  player.trail = walker.here();
  if (!walker.over()) return;
  player.trail = player.habit == Habit::random ? walker.start() : nullptr;
  ++player.seed;
}

}  // namespace gg::explorer
