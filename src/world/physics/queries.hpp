#pragma once

#include <optional>

#include "world/world.hpp"

namespace gg {

/// What a query did. It changes nothing itself, since a bot may ask it.
struct QueryWork {
  Operations operations = Cost::query;
  Steps steps;
};

struct Ray {
  Point from;
  Point to;
  /// Empty: any piece.
  String label;
  Id except = 0;
  bool sensors = false;
};

struct Hit {
  Id piece = 0;
  Point point;
  Point normal;
  double distance = 0;
  bool one_way = false;
};

[[nodiscard]] std::optional<Hit> cast_ray(const World& world, const Ray& ray, QueryWork& work);

/// A box if it has a width or a height, otherwise a circle.
struct Zone {
  Point centre;
  double width = 0;
  double height = 0;
  double radius = 0;
  String label;
};

/// The bodies that overlap a zone, in creation order.
[[nodiscard]] Vector<Id> overlapping(const World& world, const Zone& zone, QueryWork& work);

}  // namespace gg
