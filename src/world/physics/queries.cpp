#include "world/physics/queries.hpp"

#include <algorithm>
#include <cmath>

#include "world/physics/fixtures.hpp"
#include "world/physics/physics.hpp"
#include "world/physics/physics_units.hpp"

namespace gg {
namespace {

bool wanted(const Piece& piece, const String& label, QueryWork& work) {
  return !piece.withdrawn && (label.empty() || piece.is(label, work.steps));
}

/// Where a box or a circle meets a piece's own shape as, at `place`, it meets its mirrored body.
b2Transform unmirrored(const b2Transform& place, const Piece& piece) {
  if (piece.mirror == Mirror{}) return place;
  const b2Transform& origin = piece.body->GetTransform();
  b2Transform local = b2MulT(origin, place);
  local.p = narrow(piece.mirror(widen(local.p)));
  if (piece.mirror.reverses()) local.q.s = -local.q.s;
  return b2Mul(origin, local);
}

struct NearestHit final : b2RayCastCallback {
  explicit NearestHit(const Ray& cast) : ray(&cast) {}

  float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal,
                      float fraction) override {
    constexpr float skip = -1;
    work.operations += Cost::candidate;
    const Piece& piece = piece_of(*fixture->GetBody());
    if (piece.id == ray->except || !wanted(piece, ray->label, work)) return skip;
    if (fixture->IsSensor() && !ray->sensors) return skip;
    if (starts_inside(piece)) return skip;
    const Point travel = widen(point) - ray->from;
    hit = {.piece = piece.id,
           .point = widen(point),
           .normal = widen(normal),
           .distance = std::sqrt(dot(travel, travel)),
           .one_way = is_one_way(*fixture)};
    return fraction;
  }

  /// Box2D tells this only for one convex fixture, and a piece may be made of many.
  [[nodiscard]] bool starts_inside(const Piece& piece) {
    if (piece.shape == Shape::grid) {
      const std::optional<Cell> cell = cell_under(piece, ray->from);
      return cell && tile_at(piece.traits(), *cell) == Tile::solid;
    }
    if (piece.shape == Shape::line) return false;
    for (b2Fixture* part = piece.body->GetFixtureList(); part != nullptr; part = part->GetNext()) {
      work.steps += Cost::point_test;
      if (part->TestPoint(narrow(ray->from))) return true;
    }
    return false;
  }

  const Ray* ray;
  std::optional<Hit> hit;
  QueryWork work;
};

struct Overlaps final : b2QueryCallback {
  Overlaps(const Zone& zone, const b2Shape& zone_shape)
      : label(&zone.label), shape(&zone_shape), place(narrow(zone.centre), b2Rot(0)) {}

  bool ReportFixture(b2Fixture* fixture) override {
    work.operations += Cost::candidate;
    const b2Body& body = *fixture->GetBody();
    const Piece& piece = piece_of(body);
    if (piece.shape != Shape::grid && wanted(piece, *label, work) &&
        b2TestOverlap(shape, 0, fixture->GetShape(), 0, place, body.GetTransform())) {
      ids.push_back(piece.id);
    }
    return true;
  }

  bool meets_shapes(const Vector<Outline>& outlines, const b2Transform& zone,
                    const b2Transform& origin) {
    for (const Outline& outline : outlines) {
      work.steps += Cost::node.times(outline).times(outline);
      for (const Outline& part : convex_parts(outline, b2_maxPolygonVertices)) {
        b2PolygonShape polygon;
        polygon.m_radius = 0;
        for (const Point& corner : part) polygon.m_vertices[polygon.m_count++] = narrow(corner);
        if (b2TestOverlap(shape, 0, &polygon, 0, zone, origin)) return true;
      }
    }
    return false;
  }

  /// By its cells, because its outlines are hollow.
  bool meets_tiles(const Piece& piece) {
    const Traits& grid = piece.traits();
    const b2Transform& origin = piece.body->GetTransform();
    const b2Transform zone = unmirrored(place, piece);
    b2AABB box{};
    shape->ComputeAABB(&box, b2MulT(origin, zone), 0);
    const auto cell_at = [&](float distance, double side, double count) {
      // Each processor converts a NaN in its own way.
      if (std::isnan(distance)) return -1;
      return static_cast<int>(std::clamp(std::floor(distance / side), -1.0, count));
    };
    const double height = grid.row_height();
    b2PolygonShape tile;
    tile.m_radius = 0;
    const int last_row = cell_at(-box.lowerBound.y, height, grid.rows);
    const int last_column = cell_at(box.upperBound.x, grid.cell, grid.columns);
    for (int row = cell_at(-box.upperBound.y, height, grid.rows); row <= last_row; ++row) {
      for (int column = cell_at(box.lowerBound.x, grid.cell, grid.columns); column <= last_column;
           ++column) {
        work.operations += Cost::candidate;
        const Cell cell{.column = column, .row = row};
        if (tile_at(grid, cell) == Tile::open) continue;
        if (tile_at(grid, cell) == Tile::shaped) {
          if (meets_shapes(cell_shapes(grid, cell), zone, origin)) return true;
          continue;
        }
        const Point centre{.x = (column + 0.5) * grid.cell, .y = -(row + 0.5) * height};
        tile.SetAsBox(narrow(grid.cell / 2), narrow(height / 2), narrow(centre), 0);
        if (b2TestOverlap(shape, 0, &tile, 0, zone, origin)) return true;
      }
    }
    return false;
  }

  const String* label;
  const b2Shape* shape;
  b2Transform place;
  Vector<Id> ids;
  QueryWork work;
};

}  // namespace

std::optional<Hit> cast_ray(const World& world, const Ray& ray, QueryWork& work) {
  if (b2Distance(narrow(ray.from), narrow(ray.to)) < b2_epsilon) return {};
  NearestHit nearest(ray);
  const int nodes = world.physics().RayCast(&nearest, narrow(ray.from), narrow(ray.to));
  work = nearest.work;
  work.steps += Cost::ray_node.times(nodes);
  return nearest.hit;
}

Vector<Id> overlapping(const World& world, const Zone& zone, QueryWork& work) {
  b2CircleShape circle;
  circle.m_radius = narrow(zone.radius);
  b2PolygonShape box;
  box.SetAsBox(narrow(zone.width / 2), narrow(zone.height / 2));
  box.m_radius = 0;
  const b2Shape* shape = &circle;
  if (zone.width > 0 || zone.height > 0) shape = &box;

  Overlaps found(zone, *shape);
  b2AABB bounds{};
  shape->ComputeAABB(&bounds, found.place, 0);
  const int nodes = world.physics().QueryAABB(&found, bounds);
  for (const Piece* grid : world.tile_maps()) {
    if (wanted(*grid, zone.label, found.work) && found.meets_tiles(*grid))
      found.ids.push_back(grid->id);
  }
  work = found.work;
  work.steps += Cost::node.times(nodes) + Cost::pair.times(world.tile_maps());
  std::sort(found.ids.begin(), found.ids.end());
  found.ids.erase(std::unique(found.ids.begin(), found.ids.end()), found.ids.end());
  return std::move(found.ids);
}

}  // namespace gg
