#pragma once

#include "script/room/room.hpp"

namespace gg {

// The steps of a frame, in the order of docs/reference/determinism.md. Each does nothing once
// the room has faulted.

/// The played action, clicks, timers, then `alCuadro`.
void run_before_physics(Room& room);
/// One step of the world, in which no script runs.
void run_physics(Room& room);
/// The contact events of the last step, in order of their pairs.
void run_contact_listeners(Room& room);
/// Promise jobs, then the watched values and the turn.
void run_frame_end(Room& room);

}  // namespace gg
