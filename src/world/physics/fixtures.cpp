#include "world/physics/fixtures.hpp"

#include <algorithm>
#include <cmath>

#include "world/grids/grid.hpp"
#include "world/grids/tile_runs.hpp"
#include "world/misuse.hpp"
#include "world/physics/physics_units.hpp"

namespace gg {
namespace {

constexpr double smallest_area = limit::smallest_body * limit::smallest_body;

void check_size(const char* name, double size) {
  if (size >= limit::smallest_body) return;
  throw Misuse(slip::body_too_small,
               {{"nombre", name}, {"minimo", limit::smallest_body}, {"valor", size}});
}

void attach(Piece& piece, const b2Shape& shape, TileRun run = {}) {
  const Traits& traits = piece.traits();
  b2FixtureDef fixture;
  fixture.shape = &shape;
  // Box2D weighs the whole body again for each fixture with a density.
  fixture.density = piece.shape >= Shape::line ? 0 : narrow(traits.density);
  fixture.friction = narrow(traits.friction);
  fixture.restitution = narrow(traits.bounce);
  fixture.restitutionThreshold = narrow(traits.bounce_threshold);
  fixture.isSensor = traits.sensor;
  fixture.userData = {.run = run, .one_way = traits.one_way || run.kind == TileRun::Kind::platform};
  piece.body->CreateFixture(&fixture);
}

void attach_box(Piece& piece, Point centre, double width, double height, TileRun run = {}) {
  b2PolygonShape box;
  box.SetAsBox(narrow(width / 2), narrow(height / 2), narrow(piece.mirror(centre)), 0);
  attach(piece, box, run);
}

void attach_circle(Piece& piece, Point centre, double radius) {
  b2CircleShape circle;
  circle.m_p = narrow(centre);
  circle.m_radius = narrow(radius);
  attach(piece, circle);
}

void attach_capsule(Piece& piece, double width, double height) {
  const double across = std::min(width, height);
  const Point end{.x = (width - across) / 2, .y = (height - across) / 2};
  attach_circle(piece, end, across / 2);
  const double along = std::abs(width - height);
  if (along < limit::smallest_body) return;
  attach_circle(piece, Point{} - end, across / 2);
  // A box has a skin and a circle has none. Slimming it keeps its corners from catching.
  const double slim = std::max(across - (4 * b2_polygonRadius), across / 2);
  attach_box(piece, {}, width > height ? along : slim, width > height ? slim : along);
}

/// Fills the shape in directly: b2PolygonShape::Set would weld near corners and take a hull.
void attach_convex(Piece& piece, Outline corners) {
  for (Point& corner : corners) corner = piece.mirror(corner);
  if (piece.mirror.reverses()) std::ranges::reverse(corners);
  b2PolygonShape polygon;
  polygon.m_count = static_cast<int32>(corners.size());
  for (size_t i = 0; i < corners.size(); ++i) {
    const Point side = corners[(i + 1) % corners.size()] - corners[i];
    const double length = std::sqrt(dot(side, side));
    polygon.m_vertices[i] = narrow(corners[i]);
    polygon.m_normals[i] = narrow(Point{.x = side.y / length, .y = -side.x / length});
  }
  b2MassData mass{};
  polygon.ComputeMass(&mass, 1);
  polygon.m_centroid = mass.center;
  // A sliver whose area rounds away has no centre, and the parts beside it cover its place.
  if (mass.mass > b2_epsilon) attach(piece, polygon);
}

void attach_polygon(Piece& piece, const Outline& corners) {
  for (Outline& part : convex_parts(corners, b2_maxPolygonVertices)) {
    attach_convex(piece, std::move(part));
  }
}

void attach_border(Piece& piece, Border points, TileRun run) {
  for (Point& point : points) point = piece.mirror(point);
  if (piece.mirror.reverses()) std::ranges::reverse(points);
  const auto [before, from, to, after] = points;
  const std::array ends{narrow(from), narrow(to)};
  b2ChainShape border;
  border.CreateChain(ends.data(), 2, narrow(before), narrow(after));
  attach(piece, border, run);
}

/// A sensor has no borders: it is solid through.
void attach_sensed_tiles(Piece& piece, const Traits& grid) {
  for (const TileRun& run : all_runs(grid)) attach_run(piece, run);
  for (Cell cell; cell.row < grid.rows; ++cell.row) {
    for (cell.column = 0; cell.column < grid.columns; ++cell.column) {
      if (tile_at(grid, cell) != Tile::shaped) continue;
      for (const Outline& shape : cell_shapes(grid, cell)) attach_polygon(piece, shape);
    }
  }
}

void attach_shaped_tiles(Piece& piece, const Traits& grid) {
  if (grid.sensor) return attach_sensed_tiles(piece, grid);
  const TileBlocks blocks(grid);
  const Cell last = blocks.all().last;
  for (Cell block; block.row <= last.row; ++block.row) {
    for (block.column = 0; block.column <= last.column; ++block.column) {
      attach_block(piece, blocks, block);
    }
  }
}

void attach_line(Piece& piece, const Outline& points, bool closed) {
  for (size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
    b2EdgeShape edge;
    edge.SetTwoSided(narrow(piece.mirror(points[i])),
                     narrow(piece.mirror(points[(i + 1) % points.size()])));
    if (b2Distance(edge.m_vertex1, edge.m_vertex2) > b2_linearSlop) attach(piece, edge);
  }
}

void attach_outlines(Piece& piece, const Traits& grid) {
  for (const Outline& outline : solid_outlines(grid)) {
    Vector<b2Vec2> corners;
    for (const Point& corner : outline) corners.push_back(narrow(corner));
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), static_cast<int32>(corners.size()));
    attach(piece, chain);
  }
  if (grid.platforms.empty()) return;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const int first = column;
      while (tile_at(grid, {.column = column, .row = row}) == Tile::platform) ++column;
      if (column == first) continue;
      attach_run(
          piece,
          {.line = row, .first = first, .last = column - 1, .kind = TileRun::Kind::platform});
    }
  }
}

}  // namespace

void check_body(Shape shape, const Traits& traits, BodyKind kind) {
  if (shape == Shape::circle) check_size("radio", traits.radius);
  if (shape == Shape::grid) check_size("celda", traits.cell);
  if (shape == Shape::box || shape == Shape::capsule) {
    check_size("ancho", traits.width);
    check_size("alto", traits.height);
  }
  if (shape == Shape::polygon) {
    double area = 0;
    for (const Outline& part : convex_parts(traits.points, b2_maxPolygonVertices)) {
      area += signed_area(part);
    }
    if (area < smallest_area) throw Misuse(slip::tiny_polygon);
  }
  // Box2D works out the inertia about the origin, in floats, and then moves it to the centre.
  if (shape == Shape::polygon && kind == BodyKind::dynamic &&
      std::sqrt(dot(traits.points[0], traits.points[0])) >
          100 * std::max(traits.width, traits.height)) {
    throw Misuse(slip::far_polygon);
  }
  if (shape >= Shape::line && kind == BodyKind::dynamic) {
    throw Misuse(slip::no_mass, {{"forma", name_of(shape_names, shape)}});
  }
}

void attach_run(Piece& piece, const TileRun& run) {
  const Traits& grid = piece.traits();
  if (run.kind == TileRun::Kind::platform) {
    const int end = run.last + 1;
    const Point centre{.x = (run.first + end) * grid.cell / 2,
                       .y = -(run.line + 0.5) * grid.row_height()};
    attach_box(piece, centre, (end - run.first) * grid.cell, grid.row_height(), run);
    return;
  }
  attach_border(piece, border_points(grid, run), run);
}

void attach_block(Piece& piece, const TileBlocks& blocks, Cell block) {
  TileRun mark{.line = block.row, .first = block.column};
  for (const Border& border : blocks.borders(block, false)) attach_border(piece, border, mark);
  if (piece.traits().platforms.empty()) return;
  mark.kind = TileRun::Kind::platform;
  for (const Border& border : blocks.borders(block, true)) attach_border(piece, border, mark);
}

void build_fixtures(Piece& piece, const Edition& edition) {
  b2Body& body = *piece.body;
  // Changing the mass moves its centre, and with it the velocity.
  const b2Vec2 velocity = body.GetLinearVelocity();
  while (body.GetFixtureList() != nullptr) body.DestroyFixture(body.GetFixtureList());
  const Traits& traits = piece.traits();
  switch (piece.shape) {
    case Shape::circle: attach_circle(piece, {}, traits.radius); break;
    case Shape::capsule: attach_capsule(piece, traits.width, traits.height); break;
    case Shape::line: attach_line(piece, traits.points, traits.closed); break;
    case Shape::grid:
      if (!traits.tile_shapes.empty()) {
        attach_shaped_tiles(piece, traits);
      } else if (edition.local_grid_edits) {
        for (const TileRun& run : all_runs(traits)) attach_run(piece, run);
      } else {
        attach_outlines(piece, traits);
      }
      break;
    case Shape::polygon: attach_polygon(piece, traits.points); break;
    default: attach_box(piece, {}, traits.width, traits.height);
  }
  body.SetLinearVelocity(velocity);
  piece.stale = false;
  piece.stale_cells.clear();
}

Operations cost_for(const Cost::Fixtures& work, const Piece& piece) {
  const Traits& traits = piece.traits();
  const Operations each_point =
      piece.shape == Shape::polygon ? work.corner_pair.times(traits.points) : work.line_point;
  return work.body + work.cells.times(traits.cells) + each_point.times(traits.points);
}

bool is_one_way(b2Fixture& fixture) { return fixture.GetUserData().one_way; }

}  // namespace gg
