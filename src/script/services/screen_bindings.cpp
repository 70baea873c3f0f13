#include "script/pieces/piece_creation.hpp"
#include "script/services/bindings.hpp"
#include "script/services/camera_bindings.hpp"
#include "script/services/space_bindings.hpp"

namespace gg {
namespace {

Value set_background(Call& call) {
  call.state.screen.background = call.assigned().text(Format::color);
  return {};
}

constexpr std::array screen_members{
    property("ancho",
             [](Call& call) { return call.room.make.number(call.state.rules->screen_width); }),
    property("alto",
             [](Call& call) { return call.room.make.number(call.state.rules->screen_height); }),
    property(
        "fondo", [](Call& call) { return call.room.make.text(call.state.screen.background); },
        set_background),
    property("camara", [](Call& call) { return call.room.kept.camera; }),
    query("aMundo", point_in_world),
    query("aPantalla", point_on_screen),
    command("panel", create_panel),
    command("boton", create_button),
    since(2, query("camaraDe", camera_of_player)),
};

}  // namespace

void install_screen(Room& room) {
  install_camera(room);
  room.api.set_global("pantalla", space_service(room, Space::screen, screen_members));
}

}  // namespace gg
