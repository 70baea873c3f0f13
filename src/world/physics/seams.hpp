#pragma once

#include "world/meter.hpp"

class b2Contact;

namespace gg {

/// Whether a body only catches the corner of a fixed polygon, on a side that another fixed piece
/// covers. Bodies rest a little inside each other's skin, so such a corner sticks out of a floor.
[[nodiscard]] bool is_on_seam(b2Contact& contact, Meter& meter);

}  // namespace gg
