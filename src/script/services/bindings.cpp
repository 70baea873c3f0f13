#include "script/services/bindings.hpp"

#include "script/groups.hpp"
#include "script/listeners.hpp"

namespace gg {

void install_services(Room& room) {
  install_console(room);
  install_globals(room);
  install_random(room);
  if (room.role == Role::policy) return;
  install_listeners(room);
  install_groups(room);
  install_clock(room);
  install_game(room);
  install_pieces(room);
  install_grids(room);
  install_paths(room);
  install_joints(room);
  install_world(room);
  install_screen(room);
  install_input(room);
  install_sound(room);
  install_levels(room);
  if (room.role == Role::bot) install_bot(room);
}

}  // namespace gg
