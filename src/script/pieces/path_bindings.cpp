// Ways over a grid: `camino`, `flujo`, and the members of a flow.

#include <algorithm>
#include <charconv>
#include <cmath>

#include "script/calls/options.hpp"
#include "script/pieces/grid_bindings.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "script/values/parts.hpp"
#include "world/misuse.hpp"
#include "world/paths/flow.hpp"

namespace gg {
namespace {

/// A flow's handle has its grid's id, and under this key the buffer with its table, which so lasts
/// as long as the script holds the flow.
constexpr const char* table_key = "#tabla";
constexpr Cell off_the_grid{.column = -1, .row = -1};

/// A cell as it is given, or the one under a point. It may be outside the grid.
Cell read_place(const Argument& place, Id grid) {
  if (!place.is_object()) place.refuse(slip::a_cell);
  Room& room = place.room();
  if (const Argument column = place["columna"]; column.given())
    return read_cell(column, place["fila"]);
  const Point point = place.point();
  return cell_under(live_grid(room, grid), point).value_or(off_the_grid);
}

Vector<Cell> read_goals(const Argument& goals, Id grid) {
  if (!goals.is_list()) return {read_place(goals, grid)};
  Vector<Cell> cells(goals.size(0, limit::grid_cells));
  goals.room().budget.charge(Cost::point_read.times(cells));
  for (size_t i = 0; i < cells.size(); ++i) cells[i] = read_place(goals.at(i), grid);
  return cells;
}

Vector<Walking::Toll> read_tolls(const Argument& argument) {
  const Options by_value(argument);
  Vector<Walking::Toll> tolls;
  for (const auto& entry : by_value.entries()) {
    uint32_t value = 0;
    const char* end = entry.key.data() + entry.key.size();
    const auto [rest, error] = std::from_chars(entry.key.data(), end, value);
    const double cost = JS_IsNumber(entry.value.get()) != 0 ? number_of(entry.value.get()) : 0;
    if (error != std::errc() || rest != end || !(cost > 0) || tolls.size() == limit::list_items) {
      argument.refuse(slip::costs_by_value, {{"maximo", limit::list_items}});
    }
    tolls.insert(std::ranges::upper_bound(tolls, value, {}, &Walking::Toll::value),
                 {.value = value, .cost = cost});
  }
  return tolls;
}

Walking read_walking(const Argument& argument) {
  Options options(argument);
  Walking walking{.tolls = read_tolls(options.take("costos")),
                  .diagonals = options.take("diagonales").boolean_or(false)};
  options.finish();
  return walking;
}

/// It checks the buffer, which a script can reach and detach.
Flow flow_in(const Room& room, const Value& buffer, const Piece& grid) {
  size_t bytes = 0;
  uint8_t* table = JS_GetArrayBuffer(room.context, &bytes, buffer.get());
  if (table == nullptr) throw ScriptThrew{};
  if (bytes != Flow::table_bytes(grid.traits())) throw Misuse(slip::no_object);
  return {grid.traits(), table};
}

/// A new buffer with the table of a flow.
Value search(Room& room, const Piece& grid, const Walking& walking, std::span<const Cell> goals,
             std::optional<Cell> start) {
  room.budget.charge(Cost::path_search + Cost::cell.times(grid.traits().cells));
  Value buffer = room.make.wrap(
      JS_NewArrayBufferCopy(room.context, nullptr, Flow::table_bytes(grid.traits())));
  const int settled = flow_in(room, buffer, grid).spread(walking, goals, start);
  room.budget.charge(Cost::settled_cell.times(settled));
  return buffer;
}

Value step_object(const Room& room, const Piece& grid, Cell cell) {
  room.budget.charge(Cost::path_step);
  charge_parents(room, grid);
  return room.make.point(cell_centre(grid, cell))
      .set("columna", room.make.number(cell.column))
      .set("fila", room.make.number(cell.row));
}

Value steps_from(const Room& room, const Piece& grid, const Flow& flow, Cell start) {
  if (flow.distance(start) == HUGE_VAL) return room.make.null();
  Value list = room.make.array();
  size_t count = 0;
  for (std::optional<Cell> cell = start; cell; cell = flow.next(*cell)) {
    list.set(count++, step_object(room, grid, *cell));
  }
  return list;
}

Value find_path(Call& call) {
  const Id id = self_grid(call).id;
  const Cell start = read_place(call.argument(0, "desde"), id);
  const Vector<Cell> goals = read_goals(call.argument(1, "hasta"), id);
  const Walking walking = read_walking(call.argument(2, "opciones"));
  const Piece& grid = self_grid(call);
  const Value buffer = search(call.room, grid, walking, goals, start);
  return steps_from(call.room, grid, flow_in(call.room, buffer, grid), start);
}

Value make_flow(Call& call) {
  Room& room = call.room;
  const Id id = self_grid(call).id;
  const Vector<Cell> goals = read_goals(call.argument(0, "hasta"), id);
  const Walking walking = read_walking(call.argument(1, "opciones"));
  Value buffer = search(room, self_grid(call), walking, goals, std::nullopt);
  Value flow = room.make.handle(Handle::flow, room.kept.flow, id);
  checked(JS_DefinePropertyValueStr(room.context, flow.get(), table_key, buffer.release(), 0));
  return flow;
}

/// A member of a flow, which tells something of the way from a place.
template <auto tell>
Value from_place(Call& call) {
  const Id id = call.self(Handle::flow);
  const Cell start = read_place(call.argument(0, "desde"), id);
  const Piece& grid = live_grid(call.room, id);
  return tell(call.room, grid, flow_in(call.room, call.self_object()[table_key], grid), start);
}

Value distance_from(const Room& room, const Piece& /*grid*/, const Flow& flow, Cell start) {
  return room.make.number(flow.distance(start));
}

Value step_from(const Room& room, const Piece& grid, const Flow& flow, Cell start) {
  const std::optional<Cell> next = flow.next(start);
  return next ? step_object(room, grid, *next) : room.make.null();
}

constexpr std::array path_members{
    since(3, query("camino", find_path)),
    since(3, query("flujo", make_flow)),
};

constexpr std::array flow_members{
    since(3, query("distancia", from_place<distance_from>)),
    since(3, query("siguiente", from_place<step_from>)),
    since(3, query("camino", from_place<steps_from>)),
};

}  // namespace

void install_paths(Room& room) {
  room.api.define(room.kept.grid, "rejilla", path_members);
  room.kept.flow = room.api.service("flujo", flow_members);
}

}  // namespace gg
