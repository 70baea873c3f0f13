#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// `pantalla.camaraDe`.
Value camera_of_player(Call& call);
/// `aMundo` and `aPantalla`.
Value point_in_world(Call& call);
Value point_on_screen(Call& call);

/// Makes `Kept::camera`.
void install_camera(Room& room);

}  // namespace gg
