#include "script/bindings.hpp"
#include "script/piece_creation.hpp"
#include "script/piece_handles.hpp"
#include "script/space_bindings.hpp"

namespace gg {
namespace {

Value get_camera_field(Call& call) {
  return read_field(call.room, call.state.screen.camera, camera_fields()[call.data]);
}

Value set_camera_field(Call& call) {
  Camera& camera = call.state.screen.camera;
  write_field(camera_fields()[call.data], call.assigned(),
              [&](auto member, auto value) { camera.*member = std::move(value); });
  if (!camera.smooth) camera.cut_frame = call.state.frame;
  return {};
}

Value follow(Call& call) {
  const Argument target = call.argument(0, "pieza");
  const Id id = target.is_null() ? 0 : piece_id(target);
  Options options(call.argument(1, "opciones"));
  Camera next;
  next.lag = options.take("suavizado").number_or(next.lag, {.min = 0, .max = 0.9999});
  Options bounds(options.take("limites"));
  options.finish();
  next.left = bounds.take("izquierda").number_or(next.left, range::coordinate);
  next.right = bounds.take("derecha").number_or(next.right, range::coordinate);
  next.bottom = bounds.take("abajo").number_or(next.bottom, range::coordinate);
  next.top = bounds.take("arriba").number_or(next.top, range::coordinate);
  bounds.finish();

  Camera& camera = call.state.screen.camera;
  next.target = id == 0 ? 0 : live_piece(call.state, id).id;
  next.x = camera.x;
  next.y = camera.y;
  next.zoom = camera.zoom;
  next.smooth = camera.smooth;
  next.cut_frame = id == 0 ? camera.cut_frame : call.state.frame;
  camera = next;
  camera.follow(call.state.world, *call.state.rules, 0);
  return {};
}

Value shake(Call& call) {
  Effect effect{.kind = EffectKind::shake};
  effect.size = call.argument(0, "pixeles").number(range::length);
  effect.seconds = call.argument(1, "segundos").number({.min = 0, .max = 60});
  call.state.screen.emit(std::move(effect));
  return {};
}

template <Point (Camera::*convert)(Point, const Rules&) const>
Value through_camera(Call& call) {
  const Point point = call.argument(0, "punto").point();
  return call.room.point((call.state.screen.camera.*convert)(point, *call.state.rules));
}

Value set_background(Call& call) {
  call.state.screen.background = call.assigned().text(Format::color);
  return {};
}

constexpr std::array camera_members{command("seguir", follow), command("sacudir", shake)};

constexpr std::array screen_members{
    property("ancho", [](Call& call) { return call.room.number(call.state.rules->screen_width); }),
    property("alto", [](Call& call) { return call.room.number(call.state.rules->screen_height); }),
    property(
        "fondo", [](Call& call) { return call.room.text(call.state.screen.background); },
        set_background),
    property("camara", [](Call& call) { return call.room.kept.camera; }),
    query("aMundo", through_camera<&Camera::to_world>),
    query("aPantalla", through_camera<&Camera::to_screen>),
    command("panel", create_panel),
    command("boton", create_button),
};

}  // namespace

void install_screen(Room& room) {
  Value& camera = room.kept.camera;
  camera = room.service("camara", camera_members);
  define_fields(room, camera, "camara", camera_fields(), group::common, get_camera_field,
                set_camera_field);
  room.close("camara", camera);
  room.set_global("pantalla", space_service(room, Space::screen, screen_members));
}

}  // namespace gg
