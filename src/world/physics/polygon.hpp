#pragma once

#include "base/arena_containers.hpp"
#include "world/point.hpp"

namespace gg {

using Outline = Vector<Point>;

/// The same polygon, anticlockwise, without repeated or collinear corners. Throws Misuse if it has
/// no area or its sides cross.
[[nodiscard]] Outline tidy_polygon(const Outline& points);

/// Splits a tidy polygon into convex ones of at most `max_corners`, which cover it exactly.
[[nodiscard]] Vector<Outline> convex_parts(const Outline& polygon, size_t max_corners);

/// By the even-odd rule.
[[nodiscard]] bool encloses(const Outline& polygon, Point point);

/// Positive when anticlockwise.
[[nodiscard]] double signed_area(const Outline& polygon);

}  // namespace gg
