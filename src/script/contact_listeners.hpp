#pragma once

#include "script/room/room.hpp"

namespace gg {

/// Calls the listeners of the older piece, of the newer and of the world, unless either piece is
/// gone. With `whole_contacts`, all that listen as it begins are called unless they are cancelled,
/// and can use the pieces that the others remove.
void tell_contact(Room& room, const ContactEvent& event);

}  // namespace gg
