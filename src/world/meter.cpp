#include "world/meter.hpp"

#include "base/arena.hpp"

namespace gg {

void Meter::stop() { Arena::leave(Fatal::operations); }

}  // namespace gg
