#pragma once

#include "script/groups.hpp"

namespace gg {

/// Registers a listener, giving it its id. Throws Misuse past the limit.
Id listen(Room& room, Listener listener);
/// Does nothing if it is gone already.
void forget(Room& room, Id listener);
/// For a group that is ending. A listener that is owed a call stays for it, in the group's opener.
void dismiss(Room& room, Group& group, Id listener);
/// An object whose `cancelar()` forgets the listener.
[[nodiscard]] Value cancellable(Room& room, Id listener);

/// Calls `listener` after `seconds`, and then again every `seconds` if it repeats.
Id start_timer(Room& room, double seconds, bool repeats, Listener listener);
void fire_timers(Room& room);

/// The first listener after `id` to an event of a piece, or with `piece` 0 of the room.
[[nodiscard]] const Listener* next_listener(Room& room, Event event, Id piece, Id id);

/// Calls `visit` on a copy of each listener in creation order. Listeners that it removes are not
/// visited, nor are those that it adds.
template <class Visit>
void for_each_listener(Room& room, Event event, Id piece, Visit visit) {
  const Id newest = room.listeners.last_id;
  for (Id id = 0;;) {
    const Listener* next = next_listener(room, event, piece, id);
    if (next == nullptr || next->id > newest) return;
    id = next->id;
    room.budget.charge(Cost::listener_call);
    const InGroup inside(room, next->group);
    visit(Listener(*next));
  }
}

/// `alCuadro` of `juego` and of `mundo`, and the calls that they ask for.
Value on_frame(Call& call);
Value on_world_frame(Call& call);
void fire_frame_listeners(Room& room);

void install_listeners(Room& room);

}  // namespace gg
