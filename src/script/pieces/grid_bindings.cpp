#include "script/pieces/grid_bindings.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "script/pieces/piece_creation.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"
#include "world/physics/fixtures.hpp"
#include "world/text/unicode.hpp"

namespace gg {
namespace {

constexpr int most_cells = limit::grid_cells;
constexpr Range cell_side{.min = 1e-3, .max = 1e4};
constexpr Range cell_value{.min = 0, .max = 0xffffffff, .whole = true};

uint32_t read_value(const Argument& value) {
  return static_cast<uint32_t>(value.number(cell_value));
}

/// Splits UTF-8 into characters, so that a drawing may use any symbol.
Vector<std::string_view> characters(std::string_view text, const Edition& edition) {
  Vector<std::string_view> result;
  while (!text.empty()) result.push_back(take_character(text, edition));
  return result;
}

using Rows = Vector<Vector<uint32_t>>;

Rows rows_from_drawing(const Argument& drawing, const Argument& legend) {
  Room& room = drawing.room();
  if (!legend.given()) legend.refuse(slip::a_legend);
  const Options symbols(legend);
  Rows rows(drawing.size(1, limit::grid_cells));
  for (size_t row = 0; row < rows.size(); ++row) {
    const String line = drawing.at(row).text();
    room.budget.charge(
        (Cost::grid_byte + Cost::legend_symbol.times(symbols.entries())).times(line));
    for (const std::string_view character : characters(line, room.edition())) {
      uint32_t& value = rows[row].emplace_back(0);
      for (const auto& symbol : symbols.entries()) {
        if (symbol.key == character) value = read_value({room, symbol.value, "leyenda"});
      }
    }
  }
  return rows;
}

Vector<uint32_t> read_values(const Argument& list, size_t most) {
  Vector<uint32_t> values(list.size(0, most));
  for (size_t i = 0; i < values.size(); ++i) values[i] = read_value(list.at(i));
  return values;
}

Rows rows_from_lists(const Argument& cells, size_t columns) {
  const size_t count = cells.size(1, limit::grid_cells);
  Rows rows;
  if (cells.at(0).is_list()) {
    for (size_t i = 0; i < count; ++i) rows.push_back(read_values(cells.at(i), limit::grid_cells));
    return rows;
  }
  if (columns == 0 || count % columns != 0) {
    throw Misuse(slip::uneven_cells, {{"largo", count}});
  }
  for (size_t i = 0; i < count; ++i) {
    if (i % columns == 0) rows.emplace_back();
    rows.back().push_back(read_value(cells.at(i)));
  }
  return rows;
}

/// `tramos`: values in base 36 between commas, each with `*` and a count if it repeats.
void read_runs(const Argument& argument, Vector<uint32_t>& cells) {
  if (!argument.is_text()) argument.refuse(slip::runs_of_cells);
  const String text = argument.value().text();
  argument.room().budget.charge(Cost::grid_byte.times(text));
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto number = [&] {
    uint32_t value = 0;
    const auto [rest, error] = std::from_chars(at, end, value, 36);
    if (error != std::errc()) argument.refuse(slip::runs_of_cells);
    at = rest;
    return value;
  };
  const auto skips = [&](char mark) {
    const bool found = at != end && *at == mark;
    if (found) ++at;
    return found;
  };
  auto next = cells.begin();
  do {
    const uint32_t value = number();
    const uint32_t count = skips('*') ? number() : 1;
    if (std::cmp_greater(count, cells.end() - next)) throw Misuse(slip::cells_overflow);
    next = std::fill_n(next, count, value);
  } while (skips(','));
  if (at != end) argument.refuse(slip::runs_of_cells);
}

/// Short rows, and rows that are missing, are empty.
void read_cells(Options& options, Traits& grid) {
  const auto side = [&](const char* key) {
    const Argument count = options.take(key);
    return count.given() ? static_cast<size_t>(count.integer(1, most_cells)) : 0;
  };
  size_t columns = side("columnas");
  size_t row_count = side("filas");
  const Argument cells = options.take("celdas");
  const Argument drawing = options.take("dibujo");
  const Argument runs = options.take("tramos", 2);
  if (cells.given() && drawing.given()) throw Misuse(slip::cells_and_drawing);
  Rows rows;
  if (cells.given()) rows = rows_from_lists(cells, columns);
  if (drawing.given()) rows = rows_from_drawing(drawing, options.take("leyenda"));
  size_t widest = 0;
  for (const auto& row : rows) widest = std::max(widest, row.size());
  if (columns == 0) columns = widest;
  if (row_count == 0) row_count = rows.size();
  if (columns == 0 || row_count == 0) throw Misuse(slip::no_grid_size);
  if (widest > columns || rows.size() > row_count) {
    throw Misuse(slip::cells_overflow);
  }
  if (columns > limit::grid_cells / row_count) {
    throw Misuse(slip::too_many_cells, {{"maximo", limit::grid_cells}});
  }
  grid.columns = static_cast<double>(columns);
  grid.rows = static_cast<double>(row_count);
  grid.cells.resize(columns * row_count);
  for (size_t row = 0; row < rows.size(); ++row) {
    std::copy(rows[row].begin(), rows[row].end(), &grid.cells[row * columns]);
  }
  // A script that spreads an imported layer may give cells of its own in the place of these.
  if (runs.given() && rows.empty()) read_runs(runs, grid.cells);
}

Vector<uint32_t> read_set(const Argument& list) {
  Vector<uint32_t> values = list.given() ? read_values(list, 65'536) : Vector<uint32_t>();
  std::sort(values.begin(), values.end());
  return values;
}

/// `formas`: by cell value, polygons in shares of a cell from its top left corner, with y down.
Vector<TileShape> read_shapes(const Argument& argument) {
  Room& room = argument.room();
  const Options by_value(argument);
  Vector<TileShape> shapes;
  for (const auto& entry : by_value.entries()) {
    uint32_t value = 0;
    const char* end = entry.key.data() + entry.key.size();
    if (std::from_chars(entry.key.data(), end, value).ptr != end || value == 0) {
      argument.refuse(slip::shapes_by_value);
    }
    const Argument polygons(room, entry.value, "formas");
    for (size_t i = 0, count = polygons.size(1, limit::polygon_points); i < count; ++i) {
      Outline corners = read_outline(polygons.at(i), Shape::polygon, BodyKind::fixed);
      room.budget.charge(Cost::corner_pair.times(corners).times(corners));
      for (Point& corner : corners) corner.y = -corner.y;
      std::ranges::reverse(corners);
      shapes.push_back({.value = value, .corners = std::move(corners)});
    }
  }
  std::ranges::stable_sort(shapes, {}, &TileShape::value);
  return shapes;
}

Cell cell_argument(const Call& call) {
  return read_cell(call.argument(0, "columna"), call.argument(1, "fila"));
}

Value read(Call& call) {
  const Traits& grid = self_grid(call).traits();
  const std::optional<size_t> index = cell_index(grid, cell_argument(call));
  return call.room.make.number(index ? grid.cells[*index] : 0);
}

void set_cells(Call& call, Piece& grid, size_t first, int count, uint32_t value) {
  const bool was_stale = grid.stale;
  for (int i = 0; i < count; ++i) call.state.world.set_cell(grid, first + i, value);
  // Where the world meters its work, a rebuild is charged when it is done.
  const bool prepays = grid.stale && !was_stale && !call.state.rules->edition.charge_world_work;
  call.room.budget.charge(Cost::cell.times(count) +
                          (prepays ? cost_for(Cost::rebuild, grid) : Operations()));
}

Value put(Call& call) {
  Piece& grid = self_grid(call);
  const int column =
      call.argument(0, "columna").integer(0, static_cast<int>(grid.traits().columns) - 1);
  const int row = call.argument(1, "fila").integer(0, static_cast<int>(grid.traits().rows) - 1);
  const size_t index = cell_index(grid.traits(), {.column = column, .row = row}).value_or(0);
  set_cells(call, grid, index, 1, read_value(call.argument(2, "valor")));
  return {};
}

Value fill(Call& call) {
  Piece& grid = self_grid(call);
  set_cells(call, grid, 0, static_cast<int>(grid.traits().cells.size()),
            read_value(call.argument(0, "valor")));
  return {};
}

Value cell_at(Call& call) {
  const double x = call.argument(0, "x").number(range::coordinate);
  const double y = call.argument(1, "y").number(range::coordinate);
  const std::optional<Cell> cell = cell_under(self_grid(call), {.x = x, .y = y});
  const Room& room = call.room;
  if (!cell) return room.make.null();
  return room.make.object()
      .set("columna", room.make.number(cell->column))
      .set("fila", room.make.number(cell->row));
}

template <double TraitsFields::* member>
Value measure(Call& call) {
  return call.room.make.number(self_grid(call).traits().*member);
}

constexpr std::array grid_members{
    property("columnas", measure<&Traits::columns>),
    property("filas", measure<&Traits::rows>),
    property("celda", measure<&Traits::cell>),
    query("leer", read),
    query("centro",
          [](Call& call) {
            const Cell cell = cell_argument(call);
            return call.room.make.point(cell_centre(self_grid(call), cell));
          }),
    query("casillaEn", cell_at),
    command("poner", put),
    command("rellenar", fill),
    since(2, property("altoCelda",
                      [](Call& call) {
                        return call.room.make.number(self_grid(call).traits().row_height());
                      })),
};

}  // namespace

Piece& live_grid(const Room& room, Id id) {
  Piece& piece = live_piece(*room.state, id);
  if (piece.shape != Shape::grid) throw Misuse(slip::not_a_grid);
  charge_parents(room, piece);
  return piece;
}

Cell read_cell(const Argument& column, const Argument& row) {
  constexpr int farthest = 1'000'000'000;
  return {.column = column.integer(-farthest, farthest), .row = row.integer(-farthest, farthest)};
}

Value create_grid(Call& call) {
  Options options(call.argument(0, "opciones"));
  PieceSpec spec{.space = static_cast<Space>(call.data), .shape = Shape::grid};
  Traits& grid = spec.traits;
  read_cells(options, grid);
  call.room.budget.charge(Cost::new_cells.times(grid.cells));
  const bool in_world = spec.space == Space::world;
  grid.cell = options.take("celda").number_or(in_world ? 1 : 32, cell_side);
  grid.cell_ratio = options.take("altoCelda", 2).number_or(grid.cell, cell_side) / grid.cell;
  if (in_world) {
    const Argument solids = options.take("solidas");
    const Argument platforms = options.take("plataformas");
    grid.all_solid = solids.is_boolean() && solids.boolean();
    if (!solids.is_boolean()) grid.solids = read_set(solids);
    grid.platforms = read_set(platforms);
    const Argument shapes = options.take("formas", 2);
    grid.tile_shapes = read_shapes(shapes);
    grid.filled = call.room.edition().filled_sensors;
    if (grid.all_solid || platforms.given() || solids.is_list() || shapes.given()) {
      spec.body = options.has("padre", 2) ? BodyKind::kinematic : BodyKind::fixed;
    }
  }
  return finish_piece(call, options, std::move(spec), group::grid);
}

void install_grids(Room& room) { room.api.define(room.kept.grid, "rejilla", grid_members); }

}  // namespace gg
