#include "world/buttons.hpp"

#include <cmath>

#include "world/family.hpp"

namespace gg {
namespace {

/// Whether a point of the screen is in the box that a piece is drawn in, or in its circle.
bool covers(const Piece& piece, const Placement& placed, Point point) {
  const Traits& traits = piece.traits();
  const double width = traits.width * traits.scale * traits.scale_x * placed.outer_scale.x;
  const double height = traits.height * traits.scale * traits.scale_y * placed.outer_scale.y;
  const Point local = piece.to_local(point) + Point{.x = (traits.anchor_x - 0.5) * width,
                                                    .y = (traits.anchor_y - 0.5) * height};
  if (piece.shape == Shape::circle) return 4 * dot(local, local) <= std::abs(width * height);
  return std::abs(local.x) * 2 <= std::abs(width) && std::abs(local.y) * 2 <= std::abs(height);
}

bool shown_to(const Placement& placed, size_t player) {
  return placed.visible && ((placed.seats >> player) & 1) != 0;
}

/// The button under a pointer, unless a panel or another button is drawn over it.
Id button_under(const World& world, const PlayerInput& hand, size_t player) {
  const Point pointer{.x = static_cast<double>(hand.x), .y = static_cast<double>(hand.y)};
  const Piece* top = nullptr;
  double top_layer = 0;
  for (const Piece* piece : world.pieces()) {
    if (piece->shape != Shape::button && !piece->traits().panel) continue;
    const Placement placed = placement_of(*piece);
    if (!shown_to(placed, player) || (top != nullptr && placed.layer < top_layer)) continue;
    if (!covers(*piece, placed, pointer)) continue;
    const Piece* mask = world.pieces().find(placed.mask);
    if (mask != nullptr && !covers(*mask, placement_of(*mask), pointer)) continue;
    top = piece;
    top_layer = placed.layer;
  }
  return top != nullptr && is_pressable(*top, player) ? top->id : 0;
}

bool action_went_down(const State& state, size_t player, const String& name) {
  const std::optional<size_t> action = index_of(state.rules->actions, name);
  return action && state.input.players[player].down(*action) &&
         !state.previous_input.players[player].down(*action);
}

}  // namespace

bool is_pressable(const Piece& button, size_t player) {
  return button.shape == Shape::button && button.traits().active &&
         shown_to(placement_of(button), player);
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
    const size_t seat = state.seat_of(player);
    under[player] = button_under(state.world, now, seat);
    Id& held = state.held_buttons[player];
    if (now.pressing && !before.pressing) held = under[player];
    const Id released = now.pressing ? 0 : std::exchange(held, 0);
    for (const Piece* piece : state.world.pieces()) {
      if (is_pressable(*piece, seat) && ((piece->id == released && released == under[player]) ||
                                         action_went_down(state, player, piece->traits().action))) {
        clicks.push_back({.button = piece->id, .player = seat});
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
