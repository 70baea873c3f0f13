#pragma once

namespace gg {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(const Point&, const Point&) = default;
  friend Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
};

/// Which axes of a shape run backward.
struct Mirror {
  bool x = false;
  bool y = false;

  [[nodiscard]] static Mirror of(Point scale) { return {.x = scale.x < 0, .y = scale.y < 0}; }
  [[nodiscard]] Point operator()(Point point) const {
    return {.x = x ? -point.x : point.x, .y = y ? -point.y : point.y};
  }
  /// Whether angles and outlines run the other way round in it.
  [[nodiscard]] bool reverses() const { return x != y; }

  friend bool operator==(const Mirror&, const Mirror&) = default;
};

/// A point as the physics computes it.
struct FloatPoint {
  float x = 0;
  float y = 0;
};

[[nodiscard]] inline Point widen(FloatPoint point) { return {.x = point.x, .y = point.y}; }
[[nodiscard]] inline Point scaled(Point a, Point by) { return {.x = a.x * by.x, .y = a.y * by.y}; }
[[nodiscard]] inline double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
[[nodiscard]] inline double cross(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }

}  // namespace gg
