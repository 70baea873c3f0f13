#include "script/space_bindings.hpp"

#include "script/piece_creation.hpp"
#include "script/piece_handles.hpp"

namespace gg {
namespace {

Vector<Id> matching(const Call& call, const Argument& wanted, size_t most) {
  const String label = wanted.given() ? wanted.text() : "";
  const auto& pieces = call.state.world.pieces();
  call.room.charge(static_cast<int64_t>(pieces.size()));
  Vector<Id> ids;
  for (const Piece* piece : pieces) {
    if (piece->space != static_cast<Space>(call.data)) continue;
    if (!wanted.given() || piece->is(label)) ids.push_back(piece->id);
    if (ids.size() == most) break;
  }
  return ids;
}

Value list(Call& call) {
  return piece_list(call.room, matching(call, call.argument(0, "etiqueta"), limit::pieces));
}

Value find(Call& call) {
  const Argument label = call.argument(0, "etiqueta");
  if (!label.given()) label.refuse(slip::a_text);
  const Vector<Id> ids = matching(call, label, 1);
  return ids.empty() ? call.room.null() : piece_object(call.room, live_piece(call.state, ids[0]));
}

Value burst(Call& call) {
  Effect effect{.kind = EffectKind::particles, .space = static_cast<Space>(call.data)};
  const bool in_world = effect.space == Space::world;
  effect.size = in_world ? 0.15 : 6;
  effect.speed = in_world ? 4 : 160;
  Options options(call.argument(0, "opciones"));
  options.fill(effect, effect_fields(effect.kind));
  options.finish();
  call.state.screen.emit(std::move(effect));
  return {};
}

constexpr std::array shared{
    query("piezas", list),         query("buscar", find),           command("crear", create_figure),
    command("texto", create_text), command("rejilla", create_grid), command("particulas", burst),
};

}  // namespace

Value space_service(Room& room, Space space, std::span<const Member> own) {
  const char* name = name_of(space_names, space);
  Value service = room.service(name, shared, static_cast<int>(space));
  room.define(service, name, own);
  return service;
}

}  // namespace gg
