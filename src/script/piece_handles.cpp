#include "script/piece_handles.hpp"

#include "script/listeners.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

/// Lets go of a piece's object and listeners.
void forget_piece(Room& room, PieceEntry& entry) {
  while (!entry.listeners.empty()) forget(room, entry.listeners.back());
  room.piece_entries.remove(entry);
}

const Value& prototype_for(const Room& room, Shape shape) {
  if (shape == Shape::grid) return room.kept.grid;
  if (shape == Shape::text) return room.kept.text;
  return shape == Shape::button ? room.kept.button : room.kept.piece;
}

}  // namespace

Value piece_object(Room& room, const Piece& piece) {
  if (const PieceEntry* entry = room.piece_entries.find(piece.id)) return entry->object;
  PieceEntry entry{
      .id = piece.id,
      .object = room.handle(Handle::piece, prototype_for(room, piece.shape), piece.id)};
  return room.piece_entries.add(Arena::make<PieceEntry>(std::move(entry))).object;
}

Value piece_object_or_null(Room& room, const Piece* piece) {
  return piece == nullptr ? room.null() : piece_object(room, *piece);
}

Value piece_list(Room& room, const Vector<Id>& ids) {
  room.charge(Cost::listed.times(ids));
  Value list = room.array();
  for (size_t i = 0; i < ids.size(); ++i) {
    list.set(i, piece_object(room, live_piece(*room.state, ids[i])));
  }
  return list;
}

GG_FLATTEN Piece& live_piece(const State& state, Id id) {
  Piece* piece = state.world.pieces().find(id);
  if (piece == nullptr) {
    throw Misuse(slip::piece_removed, {{"pieza", id}});
  }
  return *piece;
}

Piece& self_body(const Call& call) {
  Piece& piece = self_piece(call);
  if (piece.body == nullptr) {
    throw Misuse(slip::no_body, {{"pieza", piece.id}});
  }
  return piece;
}

bool bears(const Room& room, const Piece& piece, std::string_view label) {
  Steps steps;
  const bool found = piece.is(label, steps);
  room.charge(steps);
  return found;
}

void remove_piece(Room& room, Piece& piece) {
  while (!piece.children.empty()) remove_piece(room, *piece.children.back());
  room.charge(Cost::removal);
  if (piece.group != 0) room.state->groups.find(piece.group)->pieces.remove(piece.id);
  forget_piece(room, *room.piece_entries.find(piece.id));
  room.state->world.remove(piece);
}

void forget_removed_pieces(Room& room) {
  const auto& pieces = room.state->world.pieces();
  if (room.piece_entries.size() <= 2 * pieces.size()) return;
  for (Id id = 0; PieceEntry* entry = room.piece_entries.after(id);) {
    id = entry->id;
    if (pieces.find(id) == nullptr) forget_piece(room, *entry);
  }
}

}  // namespace gg
