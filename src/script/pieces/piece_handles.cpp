#include "script/pieces/piece_handles.hpp"

#include "script/listeners.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

/// Lets go of a piece's object and listeners.
void forget_piece(Room& room, PieceEntry& entry) {
  while (!entry.listeners.empty()) forget(room, entry.listeners.back());
  room.pieces.entries.remove(entry);
}

void leave_group(const Room& room, Piece& piece) {
  Group* group = room.state->groups.find(std::exchange(piece.group, 0));
  if (group != nullptr) group->pieces.remove(piece.id);
}

void withdraw(Room& room, Piece& piece) {
  room.budget.charge(Cost::listed);
  if (piece.withdrawn) return;
  for (Piece* child : piece.children) withdraw(room, *child);
  leave_group(room, piece);
  room.state->world.withdraw(piece);
}

const Value& prototype_for(const Room& room, Shape shape) {
  if (shape == Shape::grid) return room.kept.grid;
  if (shape == Shape::text) return room.kept.text;
  return shape == Shape::button ? room.kept.button : room.kept.piece;
}

}  // namespace

Value piece_object(Room& room, const Piece& piece) {
  if (const PieceEntry* entry = room.pieces.entries.find(piece.id)) return entry->object;
  PieceEntry entry{
      .id = piece.id,
      .object = room.make.handle(Handle::piece, prototype_for(room, piece.shape), piece.id)};
  return room.pieces.entries.add(Arena::make<PieceEntry>(std::move(entry))).object;
}

Value piece_object_or_null(Room& room, const Piece* piece) {
  return piece == nullptr ? room.make.null() : piece_object(room, *piece);
}

Value piece_list(Room& room, const Vector<Id>& ids) {
  room.budget.charge(Cost::listed.times(ids));
  Value list = room.make.array();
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
  room.budget.charge(steps);
  return found;
}

void remove_piece(Room& room, Piece& piece) {
  if (room.pieces.removals_wait) return withdraw(room, piece);
  while (!piece.children.empty()) remove_piece(room, *piece.children.back());
  room.budget.charge(Cost::removal);
  leave_group(room, piece);
  forget_piece(room, *room.pieces.entries.find(piece.id));
  room.state->world.remove(piece);
}

void finish_removals(Room& room) {
  room.pieces.removals_wait = false;
  World& world = room.state->world;
  for (const Id id : world.take_withdrawn()) {
    if (Piece* piece = world.pieces().find(id)) remove_piece(room, *piece);
  }
}

Piece* present_piece(const State& state, Id id) {
  Piece* piece = state.world.pieces().find(id);
  return piece == nullptr || piece->withdrawn ? nullptr : piece;
}

void forget_removed_pieces(Room& room) {
  const auto& pieces = room.state->world.pieces();
  if (room.pieces.entries.size() <= 2 * pieces.size()) return;
  for (Id id = 0; PieceEntry* entry = room.pieces.entries.after(id);) {
    id = entry->id;
    if (pieces.find(id) == nullptr) forget_piece(room, *entry);
  }
}

}  // namespace gg
