#include "script/pieces/piece_creation.hpp"

#include <algorithm>

#include "script/calls/controls.hpp"
#include "script/listeners.hpp"
#include "script/pieces/animation_bindings.hpp"
#include "script/pieces/piece_data.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"
#include "world/physics/fixtures.hpp"

namespace gg {
namespace {

/// Throws Misuse if the only size that a shape is given is one that it would ignore.
void check_sizing(const Options& options, Shape shape) {
  if (shape >= Shape::polygon) return;
  const char* ignored = nullptr;
  for (const auto& entry : options.entries()) {
    const bool round = entry.key == "radio";
    if (!round && entry.key != "ancho" && entry.key != "alto") continue;
    if (round == (shape == Shape::circle)) return;
    ignored = entry.key.c_str();
  }
  if (ignored != nullptr) check_sized_by(shape, ignored);
}

Options options_of(const Call& call) {
  const Argument options = call.argument(0, "opciones");
  if (!options.given()) options.refuse(slip::an_object);
  return Options(options);
}

}  // namespace

Outline read_outline(const Argument& list, Shape shape, BodyKind body) {
  const bool polygon = shape == Shape::polygon;
  const bool tidied = polygon && (body != BodyKind::none || !list.room().edition().loose_outlines);
  Outline points(list.size(polygon ? 3 : 2, tidied ? limit::polygon_points : limit::line_points));
  for (size_t i = 0; i < points.size(); ++i) {
    points[i] = list.at(i).point({.min = -range::length.max, .max = range::length.max});
  }
  return tidied ? tidy_polygon(points) : points;
}

Id mask_for(Space space, const Argument& argument) {
  const Piece* mask = optional_piece(argument);
  if (mask == nullptr) return 0;
  if (mask->space != space) throw Misuse(slip::mask_elsewhere);
  return mask->id;
}

Range motion_range(Motion which) { return which >= Motion::vx ? range::speed : range::coordinate; }

void derive_size(Shape shape, Traits& traits) {
  if (shape == Shape::circle) traits.width = traits.height = 2 * traits.radius;
  if (shape == Shape::grid) {
    traits.width = traits.columns * traits.cell;
    traits.height = traits.rows * traits.row_height();
  }
  if (traits.points.empty()) return;
  Point low = traits.points.front();
  Point high = low;
  for (const Point& point : traits.points) {
    low = {.x = std::min(low.x, point.x), .y = std::min(low.y, point.y)};
    high = {.x = std::max(high.x, point.x), .y = std::max(high.y, point.y)};
  }
  traits.width = high.x - low.x;
  traits.height = high.y - low.y;
}

void check_sized_by(Shape shape, std::string_view field) {
  const bool boxed = shape == Shape::box || shape == Shape::capsule;
  if (field == "radio" ? shape == Shape::circle : boxed) return;
  throw Misuse(shape == Shape::circle ? slip::sized_by_radius
               : boxed                ? slip::sized_by_sides
                                      : slip::not_its_size,
               {{"nombre", field}, {"forma", name_of(shape_names, shape)}});
}

void check_shortcut(const State& state, const Traits& traits) {
  if (!traits.action.empty()) (void)action_index(*state.rules, traits.action);
}

Value finish_piece(Call& call, Options& options, PieceSpec spec, uint8_t groups) {
  for (size_t i = 0; i < spec.motion.size(); ++i) {
    spec.motion[i] =
        options.take(motion_names[i]).number_or(0, motion_range(static_cast<Motion>(i)));
  }
  if (call.room.edition().strict_sizes) check_sizing(options, spec.shape);
  // Without a body these do nothing, but one list of options can then serve both kinds of piece.
  if (spec.space == Space::world && spec.shape != Shape::text) groups |= group::physics;
  options.fill(spec.traits, trait_fields(), groups | group::common);
  const Argument parent = options.take("padre", 2);
  const Argument mask = options.take("mascara", 2);
  const Argument data = options.take("datos", 2);
  options.finish();
  spec.parent = optional_piece(parent);
  const Id mask_id = mask_for(spec.space, mask);
  derive_size(spec.shape, spec.traits);
  check_shortcut(call.state, spec.traits);
  Piece& piece = call.state.world.create(std::move(spec));
  piece.mask = mask_id;
  if (Group* group = owning_group(call.room)) {
    piece.group = group->id;
    group->pieces.add(piece.id, piece.id);
  }
  play_image_tag(call, piece);
  Value object = piece_object(call.room, piece);
  if (data.given()) give_data(call.room, object, data.value());
  const bool only_drawn = piece.body == nullptr && call.room.edition().loose_outlines;
  call.room.budget.charge(Cost::creation + (only_drawn ? Cost::cell.times(piece.traits().cells)
                                                       : cost_for(Cost::rebuild, piece)));
  return object;
}

Value create_figure(Call& call) {
  Options options = options_of(call);
  PieceSpec spec{.space = static_cast<Space>(call.data)};
  if (const Argument shape = options.take("forma"); shape.given()) {
    constexpr size_t figures = static_cast<size_t>(Shape::line) + 1;
    spec.shape = static_cast<Shape>(shape.choice(std::span(shape_names).first(figures)));
  }
  if (spec.space == Space::world) {
    const Argument body = options.take("cuerpo");
    spec.body = spec.shape == Shape::line ? BodyKind::fixed : BodyKind::dynamic;
    if (options.has("padre", 2)) spec.body = BodyKind::none;
    if (body.given()) spec.body = static_cast<BodyKind>(body.choice(body_names));
  }
  if (spec.shape >= Shape::polygon) {
    spec.traits.points = read_outline(options.take("puntos"), spec.shape, spec.body);
  }
  if (spec.shape == Shape::line) spec.traits.closed = options.take("cerrada").boolean_or(false);
  return finish_piece(call, options, std::move(spec), group::size);
}

Value create_text(Call& call) {
  Options options = options_of(call);
  PieceSpec spec{.space = static_cast<Space>(call.data), .shape = Shape::text};
  spec.traits.width = options.take("ancho").number_or(0, range::length);
  spec.traits.height = 0;
  if (spec.space == Space::world) spec.traits.text_size = 0.6;
  return finish_piece(call, options, std::move(spec), group::letters);
}

Value create_panel(Call& call) {
  Options options = options_of(call);
  PieceSpec spec{.space = Space::screen};
  spec.traits.panel = true;
  spec.traits.color = "#000000b0";
  spec.traits.rounding = 12;
  return finish_piece(call, options, std::move(spec), group::size);
}

Value create_button(Call& call) {
  Options options = options_of(call);
  PieceSpec spec{.space = Space::screen, .shape = Shape::button};
  spec.traits.width = 160;
  spec.traits.height = 48;
  spec.traits.color = "#1f9d63";
  spec.traits.rounding = 10;
  const Argument handler = options.take("alPulsar");
  Value function = handler.given() ? handler.function() : Value();
  Value button =
      finish_piece(call, options, std::move(spec), group::size | group::letters | group::button);
  if (handler.given()) {
    listen(call.room, {.event = Event::click,
                       .piece = id_behind(button.get(), Handle::piece),
                       .function = std::move(function)});
  }
  return button;
}

}  // namespace gg
