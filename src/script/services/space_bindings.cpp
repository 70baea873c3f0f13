#include "script/services/space_bindings.hpp"

#include <algorithm>
#include <cmath>

#include "script/calls/controls.hpp"
#include "script/pieces/piece_creation.hpp"
#include "script/pieces/piece_handles.hpp"

namespace gg {
namespace {

Vector<Id> matching(const Call& call, const Argument& wanted, size_t most) {
  const String label = wanted.given() ? wanted.text() : "";
  const World& world = call.state.world;
  const auto space = static_cast<Space>(call.data);
  Vector<Id> ids;
  const auto examine = [&](const Piece& piece) {
    call.room.budget.charge(Cost::piece_examined);
    if (piece.space == space && !piece.withdrawn &&
        (!wanted.given() || bears(call.room, piece, label))) {
      ids.push_back(piece.id);
    }
    return ids.size() < most;
  };
  const bool indexed = call.state.rules->edition.charge_world_work;
  call.room.budget.charge(indexed ? Cost::label_search : Cost::listed.times(world.pieces()));
  if (indexed && !label.empty()) {
    world.labels().each(space, label, [&](Id id) { return examine(live_piece(call.state, id)); });
    return ids;
  }
  for (const Piece* piece : world.pieces()) {
    if (!examine(*piece)) break;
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
  return ids.empty() ? call.room.make.null()
                     : piece_object(call.room, live_piece(call.state, ids[0]));
}

/// The square of a piece's distance, and its id. No two are equal.
using Neighbour = std::pair<double, Id>;

/// The pieces within `radius` of the first argument, in creation order. With `only_nearer`, each
/// one that is found shrinks the radius.
Vector<Neighbour> neighbours(const Call& call, double radius, const Argument& wanted,
                             bool only_nearer) {
  const Argument around = call.argument(0, "punto");
  const Point centre = around.point();
  const Id itself = id_behind(around.value().get(), Handle::piece);
  const String label = wanted.given() ? wanted.text() : "";
  const auto space = static_cast<Space>(call.data);
  double reach = radius * radius;
  int measured = 0;
  Vector<Neighbour> found;
  const auto measure = [&](const Piece& piece) {
    ++measured;
    if (piece.space != space || piece.withdrawn || piece.id == itself) return true;
    charge_parents(call.room, piece);
    const Point way = piece.position() - centre;
    if (dot(way, way) <= reach && (!wanted.given() || bears(call.room, piece, label))) {
      found.emplace_back(dot(way, way), piece.id);
      if (only_nearer) reach = dot(way, way);
    }
    return true;
  };
  const World& world = call.state.world;
  if (label.empty()) {
    for (const Piece* piece : world.pieces()) measure(*piece);
  } else {
    world.labels().each(space, label, [&](Id id) { return measure(live_piece(call.state, id)); });
  }
  call.room.budget.charge(Cost::label_search + Cost::piece_measured.times(measured));
  return found;
}

Value list_near(Call& call) {
  const double radius = call.argument(1, "radio").number({.min = 0, .max = HUGE_VAL});
  Vector<Neighbour> found = neighbours(call, radius, call.argument(2, "etiqueta"), false);
  call.room.budget.charge(Cost::neighbour.times(found));
  std::ranges::sort(found);
  Vector<Id> ids;
  for (const Neighbour& neighbour : found) ids.push_back(neighbour.second);
  return piece_list(call.room, ids);
}

Value find_nearest(Call& call) {
  const Vector<Neighbour> found = neighbours(call, HUGE_VAL, call.argument(1, "etiqueta"), true);
  if (found.empty()) return call.room.make.null();
  return piece_object(call.room, live_piece(call.state, std::ranges::min(found).second));
}

Value burst(Call& call) {
  Effect effect{.kind = EffectKind::particles, .space = static_cast<Space>(call.data)};
  const bool in_world = effect.space == Space::world;
  effect.size = in_world ? 0.15 : 6;
  effect.speed = in_world ? 4 : 160;
  Options options(call.argument(0, "opciones"));
  options.fill(effect, effect_fields(effect.kind));
  effect.seat = audience_option(options);
  options.finish();
  call.state.screen.emit(std::move(effect));
  return {};
}

constexpr std::array shared{
    query("piezas", list),
    query("buscar", find),
    command("crear", create_figure),
    command("texto", create_text),
    command("rejilla", create_grid),
    command("particulas", burst),
    since(3, query("cercanas", list_near)),
    since(3, query("masCercana", find_nearest)),
};

}  // namespace

Value space_service(Room& room, Space space, std::span<const Member> own) {
  const char* name = name_of(space_names, space);
  Value service = room.api.service(name, shared, static_cast<int>(space));
  room.api.define(service, name, own);
  return service;
}

}  // namespace gg
