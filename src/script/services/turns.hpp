#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// `juego.turnos`.
Value declare_turns(Call& call);
/// Reads the legal actions and the view into `State::turn`.
void publish_turn(Room& room);
/// Plays one of the published actions. An index past them does nothing, and nor does a move `from`
/// a seat that is not to move.
void play_action(Room& room, size_t index, uint32_t from);
/// Calls `rehacerOculto`, if the game has it.
void redeal(Room& room);

}  // namespace gg
