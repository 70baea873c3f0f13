#include "script/calls/options.hpp"
#include "script/listeners.hpp"
#include "script/pieces/joint_bindings.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "script/services/space_bindings.hpp"
#include "world/physics/queries.hpp"

namespace gg {
namespace {

void charge_query(const Room& room, QueryWork work) {
  room.budget.charge(work.operations);
  room.budget.charge(work.steps);
}

/// Between frames, when a bot reads it, the world is always up to date.
const World& current_world(const Call& call) {
  if (call.room.role == Role::game) call.state.world.refresh();
  return call.state.world;
}

String read_label(Options& options) {
  const Argument label = options.take("etiqueta");
  return label.given() ? label.text() : "";
}

Value set_gravity(Call& call) {
  const Point gravity = call.assigned().point({.min = -1e4, .max = 1e4});
  call.room.budget.charge(Cost::listed.times(call.state.world.pieces()));
  call.state.world.set_gravity(gravity);
  return {};
}

Value set_pace(Call& call) {
  // It is often eased, and may overshoot. So slow a step would only strain the solver.
  constexpr double slowest = 1e-3;
  const double pace = call.assigned().number({.min = 0, .max = 1, .lenient = true});
  call.state.world.pace = pace < slowest ? 0 : pace;
  return {};
}

Value set_ambient(Call& call) {
  call.state.screen.ambient = call.assigned().text(Format::color);
  return {};
}

Value cast(Call& call) {
  Ray ray{.from = call.argument(0, "desde").point(), .to = call.argument(1, "hasta").point()};
  Options filter(call.argument(2, "filtro"));
  ray.label = read_label(filter);
  if (const Argument except = filter.take("salvo"); except.given()) ray.except = piece_id(except);
  ray.sensors = filter.take("sensores").boolean_or(false);
  filter.finish();
  QueryWork work;
  const std::optional<Hit> hit = cast_ray(current_world(call), ray, work);
  Room& room = call.room;
  charge_query(room, work);
  if (!hit) return room.make.null();
  Value result = room.make.object();
  result.set("pieza", piece_object(room, live_piece(call.state, hit->piece)))
      .set("punto", room.make.point(hit->point))
      .set("normal", room.make.point(hit->normal))
      .set("distancia", room.make.number(hit->distance));
  if (room.edition().includes(3)) result.set("unSentido", room.make.boolean(hit->one_way));
  return result;
}

Value in_zone(Call& call) {
  Options options(call.argument(0, "zona"));
  Zone zone;
  zone.centre.x = options.take("x").number(range::coordinate);
  zone.centre.y = options.take("y").number(range::coordinate);
  zone.width = options.take("ancho").number_or(0, range::length);
  zone.height = options.take("alto").number_or(0, range::length);
  zone.radius = options.take("radio").number_or(0, range::length);
  zone.label = read_label(options);
  options.finish();
  QueryWork work;
  const Vector<Id> ids = overlapping(current_world(call), zone, work);
  charge_query(call.room, work);
  return piece_list(call.room, ids);
}

template <Event event>
Value on_any_contact(Call& call) {
  return cancellable(call.room, listen(call.room, {.event = event,
                                                   .function = call.argument(0, "fn").function()}));
}

constexpr std::array world_members{
    property(
        "gravedad",
        [](Call& call) {
          return call.room.make.frozen(call.room.make.point(call.state.world.gravity()));
        },
        set_gravity),
    query("rayo", cast),
    query("enZona", in_zone),
    command("unir", create_joint),
    command("alTocar", on_any_contact<Event::touch>),
    command("alSeparar", on_any_contact<Event::part>),
    since(2, property(
                 "ritmo", [](Call& call) { return call.room.make.number(call.state.world.pace); },
                 set_pace)),
    since(2,
          property(
              "ambiente", [](Call& call) { return call.room.make.text(call.state.screen.ambient); },
              set_ambient)),
    since(2, property("reloj", world_clock)),
    since(2, command("alCuadro", on_world_frame)),
};

}  // namespace

void install_world(Room& room) {
  room.api.set_global("mundo", space_service(room, Space::world, world_members));
}

}  // namespace gg
