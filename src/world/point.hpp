#pragma once

namespace gg {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(const Point&, const Point&) = default;
  friend Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
};

/// A point as the physics computes it.
struct FloatPoint {
  float x = 0;
  float y = 0;
};

[[nodiscard]] inline Point widen(FloatPoint point) { return {.x = point.x, .y = point.y}; }
[[nodiscard]] inline double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
[[nodiscard]] inline double cross(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }

}  // namespace gg
