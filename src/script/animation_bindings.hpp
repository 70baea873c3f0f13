#pragma once

#include "script/call.hpp"

namespace gg {

/// `pieza.animar` and `pieza.animando`.
Value set_animation(Call& call);
Value is_animated(Call& call);

}  // namespace gg
