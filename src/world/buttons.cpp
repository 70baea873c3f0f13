#include "world/buttons.hpp"

#include <cmath>

namespace gg {
namespace {

bool covers(const Piece& piece, Point point) {
  const Traits& traits = piece.traits();
  const Point local = piece.to_local(point);
  return std::abs(local.x) * 2 <= std::abs(traits.width * traits.scale * traits.scale_x) &&
         std::abs(local.y) * 2 <= std::abs(traits.height * traits.scale * traits.scale_y);
}

/// The button under a pointer, unless a panel or another button is drawn over it.
Id button_under(const World& world, const PlayerInput& player) {
  const Point pointer{.x = static_cast<double>(player.x), .y = static_cast<double>(player.y)};
  const Piece* top = nullptr;
  for (const Piece* piece : world.pieces()) {
    const Traits& traits = piece->traits();
    if ((piece->shape != Shape::button && !traits.panel) || !traits.visible) continue;
    if ((top == nullptr || traits.layer >= top->traits().layer) && covers(*piece, pointer)) {
      top = piece;
    }
  }
  return top != nullptr && is_pressable(*top) ? top->id : 0;
}

bool action_went_down(const State& state, size_t player, const String& name) {
  const std::optional<size_t> action = index_of(state.rules->actions, name);
  return action && state.input.players[player].down(*action) &&
         !state.previous_input.players[player].down(*action);
}

}  // namespace

bool is_pressable(const Piece& button) {
  return button.shape == Shape::button && button.traits().visible && button.traits().active;
}

Vector<Click> take_clicks(State& state) {
  Vector<Click> clicks;
  if (state.world.button_count() == 0) return clicks;
  std::array<Id, max_players> under{};
  for (size_t player = 0; player < max_players; ++player) {
    const PlayerInput& now = state.input.players[player];
    const PlayerInput& before = state.previous_input.players[player];
    // An untouched pointer rests in the corner, where it must not light up a button.
    if (now == PlayerInput{} && before == PlayerInput{}) continue;
    under[player] = button_under(state.world, now);
    Id& held = state.held_buttons[player];
    if (now.pressing && !before.pressing) held = under[player];
    const Id released = now.pressing ? 0 : std::exchange(held, 0);
    for (const Piece* piece : state.world.pieces()) {
      if (is_pressable(*piece) && ((piece->id == released && released == under[player]) ||
                                   action_went_down(state, player, piece->traits().action))) {
        clicks.push_back({.button = piece->id, .player = player});
      }
    }
  }
  for (Piece* piece : state.world.pieces()) {
    if (piece->shape != Shape::button) continue;
    const bool hovered = std::find(under.begin(), under.end(), piece->id) != under.end();
    if (hovered != piece->traits().hovered) piece->edit().hovered = hovered;
  }
  return clicks;
}

}  // namespace gg
