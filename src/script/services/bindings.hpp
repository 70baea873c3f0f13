#pragma once

#include "script/room/room.hpp"

namespace gg {

/// Gives a room the globals of its role.
void install_services(Room& room);

// One file each.
void install_console(Room& room);
void install_globals(Room& room);
void install_random(Room& room);
void install_clock(Room& room);
void install_game(Room& room);
void install_pieces(Room& room);
void install_family(Room& room);
void install_grids(Room& room);
void install_paths(Room& room);
void install_joints(Room& room);
void install_world(Room& room);
void install_screen(Room& room);
void install_input(Room& room);
void install_sound(Room& room);
void install_levels(Room& room);
void install_bot(Room& room);

/// `mundo.reloj`, made on first use.
Value world_clock(Call& call);

}  // namespace gg
