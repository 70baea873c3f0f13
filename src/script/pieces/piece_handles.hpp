#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// The room's one object for a piece.
[[nodiscard]] Value piece_object(Room& room, const Piece& piece);
[[nodiscard]] Value piece_object_or_null(Room& room, const Piece* piece);
[[nodiscard]] Value piece_list(Room& room, const Vector<Id>& ids);

/// Null once it is removed or withdrawn.
[[nodiscard]] Piece* present_piece(const State& state, Id id);
/// These throw Misuse for a piece that was removed. The reference holds until script next runs.
[[nodiscard]] Piece& live_piece(const State& state, Id id);
[[nodiscard]] GG_FLATTEN inline Piece& self_piece(const Call& call) {
  return live_piece(call.state, call.self(Handle::piece));
}
/// Also throws for a piece with no body.
[[nodiscard]] Piece& self_body(const Call& call);

[[nodiscard]] inline Id piece_id(const Argument& argument) {
  return argument.handle(Handle::piece, slip::a_piece);
}

/// Null if it is null or not given. It runs no script.
[[nodiscard]] inline Piece* optional_piece(const Argument& argument) {
  if (!argument.given() || argument.is_null()) return nullptr;
  return &live_piece(*argument.room().state, piece_id(argument));
}

/// Charges for working out where a piece is, through its parents.
inline void charge_parents(const Room& room, const Piece& piece) {
  for (const Piece* above = piece.parent; above != nullptr; above = above->parent) {
    room.budget.charge(Cost::parent);
  }
}

/// `piece.is(label)`, charged.
[[nodiscard]] bool bears(const Room& room, const Piece& piece, std::string_view label);

/// Removes a piece, with its children and their listeners.
void remove_piece(Room& room, Piece& piece);
/// Ends `PieceObjects::removals_wait`, and removes what was withdrawn.
void finish_removals(Room& room);
/// For a room that only reads: lets go of the pieces that the game has removed.
void forget_removed_pieces(Room& room);

}  // namespace gg
