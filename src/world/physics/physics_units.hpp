#pragma once

#include <box2d/box2d.h>

#include "world/point.hpp"

namespace gg {

// Scripts count in doubles and Box2D in floats. The API's ranges keep every value within a float.

[[nodiscard]] inline float narrow(double value) { return static_cast<float>(value); }
[[nodiscard]] inline b2Vec2 narrow(Point point) { return {narrow(point.x), narrow(point.y)}; }
[[nodiscard]] inline Point widen(b2Vec2 vector) { return {.x = vector.x, .y = vector.y}; }

}  // namespace gg
