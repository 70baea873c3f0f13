#include "world/buttons.hpp"

#include <cmath>
#include <tuple>

#include "world/pieces/family.hpp"

namespace gg {
namespace {

/// Before `composed_features`: whether a point is in a piece's unflipped box, or in its circle.
bool box_covers(const Piece& piece, const Placement& placed, Point point) {
  const Traits& traits = piece.traits();
  const double width = traits.width * traits.scale * traits.scale_x * placed.outer_scale.x;
  const double height = traits.height * traits.scale * traits.scale_y * placed.outer_scale.y;
  const Point local = piece.to_local(point) + Point{.x = (traits.anchor_x - 0.5) * width,
                                                    .y = (traits.anchor_y - 0.5) * height};
  if (piece.shape == Shape::circle) return 4 * dot(local, local) <= std::abs(width * height);
  return std::abs(local.x) * 2 <= std::abs(width) && std::abs(local.y) * 2 <= std::abs(height);
}

/// Whether a point of the screen is in the shape that a piece is drawn with.
bool shape_covers(const Piece& piece, Point point) {
  const Traits& traits = piece.traits();
  const Point outer = Mirror{.x = traits.flip_x, .y = traits.flip_y}(piece.to_local(point));
  const Point local{.x = outer.x / (traits.scale * traits.scale_x),
                    .y = outer.y / (traits.scale * traits.scale_y)};
  const Point half{.x = traits.width / 2, .y = traits.height / 2};
  // A grid hangs from its corner.
  const Point anchor = piece.shape == Shape::grid
                           ? Point{.x = -1, .y = -1}
                           : Point{.x = (2 * traits.anchor_x) - 1, .y = (2 * traits.anchor_y) - 1};
  const Point at = local + scaled(anchor, half);
  if (piece.shape == Shape::polygon) return encloses(traits.points, at);
  if (piece.shape == Shape::circle) return dot(at, at) <= half.x * half.x;
  return std::abs(at.x) <= half.x && std::abs(at.y) <= half.y;
}

bool covers(const Piece& piece, Point point, const Edition& edition) {
  return edition.composed_features ? shape_covers(piece, point)
                                   : box_covers(piece, placement_of(piece), point);
}

/// Of two pieces, the one with the greater of these is drawn later or, if they are equal, the
/// newer.
using Depth = std::tuple<double, bool, double, Id>;

Depth depth_of(const Placement& placed, const Edition& edition) {
  if (placed.sorter == nullptr || !edition.composed_features) return {placed.layer, false, 0, 0};
  return {placed.layer, true, placed.sorter->position().y, placed.sorter->id};
}

bool shown_to(const Placement& placed, size_t player) {
  return placed.visible && ((placed.seats >> player) & 1) != 0;
}

/// The topmost button or panel under a player's pointer, or null.
const Piece* interface_under(const State& state, size_t player) {
  const World& world = state.world;
  const PlayerInput& hand = state.input.players[player];
  const size_t seat = state.seat_of(player);
  const Edition& edition = state.rules->edition;
  const Point pointer{.x = static_cast<double>(hand.x), .y = static_cast<double>(hand.y)};
  const Piece* top = nullptr;
  Depth top_depth;
  for (const Piece* piece : world.pieces()) {
    if (piece->shape != Shape::button && !piece->traits().panel) continue;
    const Placement placed = placement_of(*piece);
    const Depth depth = depth_of(placed, edition);
    if (!shown_to(placed, seat) || (top != nullptr && depth < top_depth)) continue;
    if (!covers(*piece, pointer, edition)) continue;
    const Piece* mask = world.pieces().find(placed.mask);
    if (mask != nullptr && !covers(*mask, pointer, edition)) continue;
    top = piece;
    top_depth = depth;
  }
  return top;
}

bool pointer_went_down(const State& state, size_t player) {
  return state.input.players[player].pressing && !state.previous_input.players[player].pressing;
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

bool is_on_interface(const State& state, size_t player) {
  const bool in_press =
      state.input.players[player].pressing || state.previous_input.players[player].pressing;
  return in_press ? state.pressed_interface[player] : interface_under(state, player) != nullptr;
}

Id button_under_pointer(const State& state, size_t player) {
  const PlayerInput& now = state.input.players[player];
  // An untouched pointer rests in the corner, where it must not light up a button.
  const bool untouched = now == PlayerInput{} && state.previous_input.players[player] == now;
  if (untouched || state.world.button_count() == 0) return 0;
  const Piece* top = interface_under(state, player);
  return top != nullptr && is_pressable(*top, state.seat_of(player)) ? top->id : 0;
}

Vector<Click> take_clicks(State& state) {
  for (size_t player = 0; player < max_players; ++player) {
    if (!pointer_went_down(state, player)) continue;
    state.pressed_interface[player] = interface_under(state, player) != nullptr;
  }
  Vector<Click> clicks;
  if (state.world.button_count() == 0) return clicks;
  std::array<Id, max_players> under{};
  for (size_t player = 0; player < max_players; ++player) {
    const PlayerInput& now = state.input.players[player];
    const PlayerInput& before = state.previous_input.players[player];
    if (now == PlayerInput{} && before == PlayerInput{}) continue;
    const size_t seat = state.seat_of(player);
    under[player] = button_under_pointer(state, player);
    Id& held = state.held_buttons[player];
    if (pointer_went_down(state, player)) held = under[player];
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
