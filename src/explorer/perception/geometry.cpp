#include "explorer/perception/geometry.hpp"

#include "explorer/perception/sorts.hpp"

namespace gg::explorer {
namespace {

constexpr size_t most_shapes = 5'000;
using Corners = std::vector<Point>;

Corners rectangle(Point a, Point b) { return {a, {.x = b.x, .y = a.y}, b, {.x = a.x, .y = b.y}}; }

/// The far corner of a cell of a grid, in the grid's own coordinates.
Point grid_corner(const Piece& grid, double column, double row) {
  const double down = grid.space == Space::world ? -1 : 1;
  return {.x = column * grid.traits().cell, .y = down * row * grid.traits().row_height()};
}

/// In its own coordinates. A round piece gives its box.
Corners corners_of(const Piece& piece) {
  const Traits& traits = piece.traits();
  if (piece.shape == Shape::polygon || piece.shape == Shape::line) {
    return {traits.points.begin(), traits.points.end()};
  }
  if (piece.shape == Shape::grid)
    return rectangle({}, grid_corner(piece, traits.columns, traits.rows));
  const Point half = piece.shape == Shape::circle
                         ? Point{.x = traits.radius, .y = traits.radius}
                         : Point{.x = traits.width / 2, .y = traits.height / 2};
  return rectangle(Point{} - half, half);
}

bool is_solid_at(const Piece& wall, Point point) {
  const Traits& traits = wall.traits();
  if (wall.shape == Shape::line) return false;
  if (wall.shape == Shape::grid) {
    const std::optional<Cell> cell = cell_under(wall, point);
    return cell && tile_at(traits, *cell) == Tile::solid;
  }
  const Point local = wall.to_local(point);
  if (wall.shape == Shape::polygon) return encloses(traits.points, local);
  if (wall.shape == Shape::circle) return dot(local, local) < traits.radius * traits.radius;
  const double radius =
      wall.shape == Shape::capsule ? std::min(traits.width, traits.height) / 2 : 0;
  const Point past{.x = std::max(0.0, std::abs(local.x) - (traits.width / 2) + radius),
                   .y = std::max(0.0, std::abs(local.y) - (traits.height / 2) + radius)};
  return dot(past, past) <= radius * radius;
}

const char* role_of(const Piece& piece) {
  if (piece.body == nullptr) return "adorno";
  if (piece.traits().sensor) return "sensor";
  return piece.body_kind() == BodyKind::fixed ? "solido" : "movil";
}

void add_shape(Json& list, const Piece& piece, const char* role, const Corners& corners) {
  if (list.size() >= most_shapes) return;
  const bool is_open = piece.shape == Shape::line;
  Json& json = list.emplace_back();
  json[wire::FormaDelNivel::forma] = piece.shape == Shape::circle ? "circulo"
                                     : is_open                    ? "linea"
                                                                  : "poligono";
  json[wire::FormaDelNivel::papel] = role;
  json[wire::FormaDelNivel::nombre] = label_of(piece);
  Json& points = json[wire::FormaDelNivel::puntos] = Json::array();
  for (size_t i = 0; i < corners.size() + (is_open && piece.traits().closed ? 1 : 0); ++i) {
    const Point point = piece.from_local(corners[i % corners.size()]);
    points.push_back({rounded(point.x), rounded(point.y)});
  }
}

/// One rectangle for each run of like cells in a row.
void add_cells(Json& list, const Piece& grid) {
  const Traits& traits = grid.traits();
  const auto is_drawn = [&](int column, int row) {
    const std::optional<size_t> index = cell_index(traits, {.column = column, .row = row});
    if (!index) return false;
    const uint32_t value = traits.cells[*index];
    return grid.body == nullptr ? value != 0 : tile_of(traits, value) != Tile::open;
  };
  for (int row = 0; row < traits.rows; ++row) {
    for (int column = 0; column < traits.columns; ++column) {
      const int first = column;
      while (is_drawn(column, row)) ++column;
      if (column == first) continue;
      add_shape(list, grid, role_of(grid),
                rectangle(grid_corner(grid, first, row), grid_corner(grid, column, row + 1)));
    }
  }
}

Box view_of(const State& state, Space space) {
  const Rules& rules = *state.rules;
  Box box;
  for (const Point corner : rectangle({}, {.x = rules.screen_width, .y = rules.screen_height})) {
    box.add(space == Space::world ? state.screen.camera.to_world(corner, rules) : corner);
  }
  return box;
}

}  // namespace

void Box::add(Point point) {
  least = {.x = std::min(least.x, point.x), .y = std::min(least.y, point.y)};
  most = {.x = std::max(most.x, point.x), .y = std::max(most.y, point.y)};
}

Point Box::nearest_to(Point point) const {
  if (least.x > most.x) return point;
  return {.x = std::clamp(point.x, least.x, most.x), .y = std::clamp(point.y, least.y, most.y)};
}

Box level_around(const State& state, const Piece& piece) {
  Box box;
  const Camera& camera = state.screen.camera;
  // A view that the script moves tells nothing of where the level ends.
  if (piece.space != Space::world || (camera.target == 0 && camera.x == 0 && camera.y == 0)) {
    box = view_of(state, piece.space);
  }
  for (const Piece* other : state.world.pieces()) {
    if (other == &piece || other->space != piece.space || other->parent != nullptr) continue;
    const bool is_fixture = other->body != nullptr && other->body_kind() != BodyKind::dynamic;
    if (!is_fixture && piece.body != nullptr) continue;
    for (const Point corner : corners_of(*other)) box.add(other->from_local(corner));
  }
  return box;
}

Box scenery_of(const State& state, Space space) {
  Box box = view_of(state, space);
  for (const Piece* piece : state.world.pieces()) {
    const Traits& traits = piece->traits();
    const bool is_far = traits.parallax * traits.parallax_x * traits.parallax_y != 1;
    if (piece->space != space || !traits.visible || piece->shape == Shape::text || is_far) continue;
    for (const Point corner : corners_of(*piece)) box.add(piece->from_local(corner));
  }
  return box;
}

bool is_inside_wall(const State& state, const Piece& piece) {
  if (piece.body_kind() != BodyKind::dynamic || piece.traits().sensor) return false;
  const Point middle = piece.position();
  for (const Piece* wall : state.world.pieces()) {
    if (wall->body_kind() != BodyKind::fixed || wall->traits().sensor) continue;
    if (wall->traits().one_way || !is_solid_at(*wall, middle)) continue;
    Steps uncharged;
    if (piece.accepts(*wall, uncharged) && wall->accepts(piece, uncharged)) return true;
  }
  return false;
}

Point on_screen(const State& state, Space space, Point point) {
  return space == Space::screen ? point : state.screen.camera.to_screen(point, *state.rules);
}

Json level_json(const State& state, Space space) {
  Json list = Json::array();
  // Bodies first, so that scenery is what a crowded level loses.
  for (const bool bodies : {true, false}) {
    for (const Piece* piece : state.world.pieces()) {
      if (piece->space != space || (piece->body != nullptr) != bodies) continue;
      if (!bodies && (!piece->traits().visible || piece->shape == Shape::text)) continue;
      if (piece->shape == Shape::grid) {
        add_cells(list, *piece);
      } else {
        add_shape(list, *piece, role_of(*piece), corners_of(*piece));
      }
    }
  }
  return list;
}

}  // namespace gg::explorer
