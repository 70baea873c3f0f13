#include "world/physics/polygon.hpp"

#include <algorithm>
#include <cmath>

#include "world/misuse.hpp"

namespace gg {
namespace {

/// A corner this near the line through its neighbours is none. Far below Box2D's 5 mm tolerance,
/// and far above the rounding of a float.
constexpr double flat = 1e-4;

double turn(Point a, Point b, Point c) { return cross(b - a, c - b); }

bool is_flat(Point a, Point b, Point c) {
  const Point base = c - a;
  return std::abs(turn(a, b, c)) <= flat * std::sqrt(dot(base, base));
}

const Point& corner(const Outline& polygon, size_t index) {
  return polygon[index % polygon.size()];
}

void drop_flat_corners(Outline& polygon) {
  for (size_t i = 0; i < polygon.size() && polygon.size() >= 3;) {
    if (is_flat(corner(polygon, i + polygon.size() - 1), polygon[i], corner(polygon, i + 1))) {
      polygon.erase(polygon.begin() + static_cast<ptrdiff_t>(i));
      i = 0;
    } else {
      ++i;
    }
  }
}

bool segments_meet(Point a, Point b, Point c, Point d) {
  const auto apart = [](double p, double q, double r, double s) {
    return std::max(p, q) < std::min(r, s) || std::max(r, s) < std::min(p, q);
  };
  return !apart(a.x, b.x, c.x, d.x) && !apart(a.y, b.y, c.y, d.y) &&
         turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

bool crosses_itself(const Outline& polygon) {
  const size_t count = polygon.size();
  for (size_t i = 0; i < count; ++i) {
    for (size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
      if (segments_meet(polygon[i], polygon[i + 1], polygon[j], corner(polygon, j + 1))) {
        return true;
      }
    }
  }
  return false;
}

/// Whether the triangle at `tip` lies inside the polygon.
bool is_ear(const Outline& polygon, size_t tip) {
  const Point a = corner(polygon, tip + polygon.size() - 1);
  const Point b = polygon[tip];
  const Point c = corner(polygon, tip + 1);
  if (turn(a, b, c) <= 0) return false;
  for (size_t i = 2; i + 1 < polygon.size(); ++i) {
    const Point p = corner(polygon, tip + i);
    if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
  }
  return true;
}

Vector<Outline> triangles(Outline rest) {
  Vector<Outline> parts;
  while (rest.size() >= 3) {
    size_t tip = 0;
    while (tip < rest.size() && !is_ear(rest, tip)) ++tip;
    if (tip == rest.size()) throw Misuse(slip::pinched_polygon);
    parts.push_back({corner(rest, tip + rest.size() - 1), rest[tip], corner(rest, tip + 1)});
    rest.erase(rest.begin() + static_cast<ptrdiff_t>(tip));
    drop_flat_corners(rest);
  }
  return parts;
}

/// The union of two polygons that share a side, or nothing.
Outline joined(const Outline& a, const Outline& b) {
  for (size_t i = 0; i < a.size(); ++i) {
    for (size_t j = 0; j < b.size(); ++j) {
      if (a[i] != corner(b, j + 1) || corner(a, i + 1) != b[j]) continue;
      Outline both;
      for (size_t k = 1; k < a.size(); ++k) both.push_back(corner(a, i + k));
      for (size_t k = 1; k < b.size(); ++k) both.push_back(corner(b, j + k));
      drop_flat_corners(both);
      return both;
    }
  }
  return {};
}

bool is_convex(const Outline& polygon) {
  for (size_t i = 0; i < polygon.size(); ++i) {
    if (turn(polygon[i], corner(polygon, i + 1), corner(polygon, i + 2)) <= 0) return false;
  }
  return polygon.size() >= 3;
}

}  // namespace

double signed_area(const Outline& polygon) {
  double twice = 0;
  for (size_t i = 0; i < polygon.size(); ++i) twice += cross(polygon[i], corner(polygon, i + 1));
  return twice / 2;
}

bool encloses(const Outline& polygon, Point point) {
  bool inside = false;
  for (size_t i = 0; i < polygon.size(); ++i) {
    const Point from = polygon[i];
    const Point to = corner(polygon, i + 1);
    if ((from.y > point.y) == (to.y > point.y)) continue;
    if ((turn(from, to, point) > 0) == (to.y > from.y)) inside = !inside;
  }
  return inside;
}

Outline tidy_polygon(const Outline& points) {
  Outline polygon = points;
  drop_flat_corners(polygon);
  if (polygon.size() < 3) throw Misuse(slip::flat_polygon);
  if (crosses_itself(polygon)) {
    throw Misuse(slip::crossed_polygon);
  }
  if (signed_area(polygon) < 0) std::reverse(polygon.begin(), polygon.end());
  return polygon;
}

Vector<Outline> convex_parts(const Outline& polygon, size_t max_corners) {
  if (polygon.size() <= max_corners && is_convex(polygon)) return {polygon};
  Vector<Outline> parts;
  for (Outline& triangle : triangles(polygon)) {
    const auto host = std::find_if(parts.begin(), parts.end(), [&](const Outline& part) {
      const Outline both = joined(part, triangle);
      return both.size() <= max_corners && is_convex(both);
    });
    if (host == parts.end()) {
      parts.push_back(std::move(triangle));
    } else {
      *host = joined(*host, triangle);
    }
  }
  return parts;
}

}  // namespace gg
