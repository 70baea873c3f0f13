#pragma once

#include <box2d/box2d.h>

namespace gg {

/// Whether a body that moves along `sweep`, from `start` to where it is now, surely stays outside
/// one side of a fixed shape, by more than would count as an impact. Most contacts with the ground
/// pass, and are spared Box2D's search for the time of impact.
[[nodiscard]] bool stays_clear(const b2Fixture& mover, const b2Sweep& sweep,
                               const b2Transform& start, const b2Fixture& fixed, int32 child);

}  // namespace gg
