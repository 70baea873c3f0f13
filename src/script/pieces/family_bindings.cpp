// What ties a piece to others: its space, its parent, its children and its mask.

#include "script/pieces/piece_creation.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"

namespace gg {
namespace {

Value set_parent(Call& call) {
  Piece* parent = optional_piece(call.assigned());
  Piece& piece = self_piece(call);
  call.room.budget.charge(Cost::adoption);
  charge_parents(call.room, piece);
  if (parent != nullptr) charge_parents(call.room, *parent);
  call.state.world.set_parent(piece, parent);
  return {};
}

Value children(Call& call) {
  Vector<Id> ids;
  const Piece& parent = self_piece(call);
  for (const Piece* child : parent.children) {
    if (parent.withdrawn || !child->withdrawn) ids.push_back(child->id);
  }
  return piece_list(call.room, ids);
}

Value get_mask(Call& call) {
  return piece_object_or_null(call.room, present_piece(call.state, self_piece(call).mask));
}

Value set_mask(Call& call) {
  Piece& piece = self_piece(call);
  piece.mask = mask_for(piece.space, call.assigned());
  return {};
}

Value absolute(Call& call) {
  const Piece& piece = self_piece(call);
  charge_parents(call.room, piece);
  const Pose pose = piece.pose();
  return call.room.make.point(pose.at).set("angulo", call.room.make.number(pose.angle));
}

Value get_space(Call& call) {
  return call.room.make.text(name_of(space_names, self_piece(call).space));
}

constexpr std::array family_members{
    since(2,
          property(
              "padre",
              [](Call& call) { return piece_object_or_null(call.room, self_piece(call).parent); },
              set_parent)),
    since(2, property("hijas", children)),
    since(2, property("mascara", get_mask, set_mask)),
    since(2, property("absoluta", absolute)),
    since(3, property("espacio", get_space)),
};

}  // namespace

void install_family(Room& room) { room.api.define(room.kept.piece, "pieza", family_members); }

}  // namespace gg
