#include "script/services/camera_bindings.hpp"

#include "script/calls/controls.hpp"
#include "script/calls/options.hpp"
#include "script/pieces/piece_handles.hpp"

namespace gg {
namespace {

// `Call::data` is a field's index, plus this for each seat from 1. The shared camera has no seat.
constexpr size_t seat_step = 256;

size_t camera_seat(const Call& call) { return call.data / seat_step; }
const Field<Camera>& camera_field(const Call& call) {
  return camera_fields()[call.data % seat_step];
}

const Camera& seen_camera(const Call& call) {
  const Screen& screen = call.state.screen;
  return camera_seat(call) == 0 ? screen.camera : screen.camera_of(camera_seat(call) - 1);
}

/// A seat has the shared camera until its own is first changed.
Camera& own_camera(const Call& call) {
  Screen& screen = call.state.screen;
  if (camera_seat(call) == 0) return screen.camera;
  std::optional<Camera>& own = screen.seat_cameras[camera_seat(call) - 1];
  return own ? *own : own.emplace(screen.camera);
}

Value get_camera_field(Call& call) {
  Camera camera = seen_camera(call);
  camera.settle(*call.state.rules);
  return read_field(call.room, camera, camera_field(call));
}

Value set_camera_field(Call& call) {
  write_field(camera_field(call), call.assigned(), [&](auto member, auto value) {
    Camera& camera = own_camera(call);
    camera.*member = std::move(value);
    if (!camera.smooth) camera.cut_frame = call.state.frame;
  });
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

  next.target = id == 0 ? 0 : live_piece(call.state, id).id;
  if (id != 0) charge_parents(call.room, live_piece(call.state, id));
  Camera& camera = own_camera(call);
  next.x = camera.x;
  next.y = camera.y;
  next.zoom = camera.zoom;
  next.angle = camera.angle;
  next.smooth = camera.smooth;
  next.cut_frame = id == 0 ? camera.cut_frame : call.state.frame;
  camera = next;
  camera.follow(call.state.world, *call.state.rules, 0);
  return {};
}

Value shake(Call& call) {
  Effect effect{.kind = EffectKind::shake, .seat = static_cast<uint32_t>(camera_seat(call))};
  effect.size =
      call.argument(0, "pixeles").number({.min = 0, .max = limit::length, .lenient = true});
  effect.seconds = call.argument(1, "segundos").number({.min = 0, .max = 60, .lenient = true});
  call.state.screen.emit(std::move(effect));
  return {};
}

constexpr std::array camera_members{
    command("seguir", follow),
    command("sacudir", shake),
    since(2, query("aMundo", point_in_world)),
    since(2, query("aPantalla", point_on_screen)),
};

Value make_camera(Room& room, size_t seat_number) {
  const size_t base = seat_number * seat_step;
  Value camera = room.api.service("camara", camera_members, static_cast<int>(base));
  define_fields(room, camera, "camara", camera_fields(), group::common, get_camera_field,
                set_camera_field, base);
  room.api.close("camara", camera);
  return camera;
}

}  // namespace

Value camera_of_player(Call& call) {
  const size_t index = player_argument(call);
  Value& camera = call.room.kept.cameras[index];
  if (camera.undefined()) camera = make_camera(call.room, index + 1);
  return camera;
}

Value point_in_world(Call& call) {
  const Point point = call.argument(0, "punto").point();
  return call.room.make.point(seen_camera(call).to_world(point, *call.state.rules));
}

Value point_on_screen(Call& call) {
  const Point point = call.argument(0, "punto").point();
  return call.room.make.point(seen_camera(call).to_screen(point, *call.state.rules));
}

void install_camera(Room& room) { room.kept.camera = make_camera(room, 0); }

}  // namespace gg
