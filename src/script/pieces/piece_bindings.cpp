#include "script/calls/options.hpp"
#include "script/listeners.hpp"
#include "script/pieces/animation_bindings.hpp"
#include "script/pieces/piece_creation.hpp"
#include "script/pieces/piece_data.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"
#include "world/physics/body.hpp"
#include "world/physics/fixtures.hpp"
#include "world/text/text_size.hpp"

namespace gg {
namespace {

// Games cross into these four thousands of times a frame, so their helpers are inlined.

GG_FLATTEN Value get_motion(Call& call) {
  return call.room.make.number(self_piece(call).motion(static_cast<Motion>(call.data)));
}

GG_FLATTEN Value set_motion(Call& call) {
  const auto which = static_cast<Motion>(call.data);
  const double value = call.assigned_number(motion_range(which));
  Piece& piece = self_piece(call);
  if (piece.body != nullptr && which <= Motion::angle) {
    call.room.budget.charge(cost_for(Cost::move, piece));
  }
  call.state.world.set_motion(piece, which, value);
  return {};
}

GG_FLATTEN Value get_trait(Call& call) {
  return read_field(call.room, self_piece(call).traits(), trait_fields()[call.data]);
}

/// Throws Misuse if the piece could not have a value, leaving it as it was.
template <class T>
void check_change(const State& state, const Piece& piece, const Field<Traits>& field,
                  T Traits::* member, const T& value) {
  if (field.group != group::size && field.group != group::button) return;
  if (piece.shape != Shape::text && piece.shape != Shape::button) {
    check_sized_by(piece.shape, field.name);
  }
  // Only what the checks read: the rest may be megabytes of tags.
  const Traits& now = piece.traits();
  Traits changed;
  changed.width = now.width;
  changed.height = now.height;
  changed.radius = now.radius;
  changed.action = now.action;
  changed.*member = value;
  check_shortcut(state, changed);
  if (piece.body != nullptr) check_body(piece.shape, changed, piece.body_kind());
}

GG_FLATTEN Value set_trait(Call& call) {
  const Field<Traits>& field = trait_fields()[call.data];
  write_field(field, call.assigned(), [&](auto member, auto value) {
    Piece& piece = field.group == group::physics ? self_body(call) : self_piece(call);
    if ((piece.groups() & field.group) == 0) throw Misuse(slip::no_such_trait);
    if (piece.traits().*member == value) return;
    check_change(call.state, piece, field, member, value);
    if (piece.body != nullptr && field.refit >= Refit::body) {
      call.room.budget.charge(Cost::refit + cost_for(Cost::rebuild, piece));
    }
    const auto before = std::exchange((field.lively ? piece.edit_lively() : piece.edit()).*member,
                                      std::move(value));
    if constexpr (std::is_same_v<decltype(before), const String>) {
      if (member == &Traits::image) play_image_tag(call, piece, before);
    }
    if (field.group == group::size) derive_size(piece.shape, piece.edit());
    call.state.world.refit(piece, field.refit);
  });
  return {};
}

Value get_points(Call& call) {
  const Outline& points = self_piece(call).traits().points;
  call.room.budget.charge(Cost::point_read.times(points));
  Value list = call.room.make.array();
  for (size_t i = 0; i < points.size(); ++i) list.set(i, call.room.make.point(points[i]));
  return call.room.make.frozen(std::move(list));
}

Value set_points(Call& call) {
  const Shape shape = self_piece(call).shape;
  if (shape != Shape::polygon && shape != Shape::line) throw Misuse(slip::no_points);
  Traits changed;
  changed.points = read_outline(call.assigned(), shape, self_piece(call).body_kind());
  Piece& piece = self_piece(call);
  if (changed.points == piece.traits().points) return {};
  changed.closed = piece.traits().closed;
  derive_size(shape, changed);
  if (piece.body != nullptr) check_body(shape, changed, piece.body_kind());
  Traits& traits = piece.edit();
  traits.points = std::move(changed.points);
  derive_size(shape, traits);
  if (piece.body != nullptr) call.room.budget.charge(Cost::refit + cost_for(Cost::rebuild, piece));
  call.state.world.refit(piece, Refit::fixtures);
  return {};
}

Value measure_letters(Call& call) {
  const Piece& piece = self_piece(call);
  const Room& room = call.room;
  const Operations byte = room.edition().unicode_text ? Cost::unicode_byte : Cost::measured_byte;
  room.budget.charge(Cost::measuring + byte.times(piece.traits().text));
  const TextSize size = measure_text(piece, *call.state.rules);
  return room.make.object()
      .set("ancho", room.make.number(size.width))
      .set("alto", room.make.number(size.height))
      .set("lineas", room.make.number(size.lines));
}

Value set_body(Call& call) {
  const auto kind = static_cast<BodyKind>(call.assigned().choice(body_names));
  Piece& piece = self_piece(call);
  call.room.budget.charge(Cost::refit + cost_for(Cost::rebuild, piece));
  call.state.world.set_body_kind(piece, kind);
  return {};
}

const Piece* ground(const Call& call) {
  const Piece& piece = self_piece(call);
  if (piece.body == nullptr) return nullptr;
  call.room.budget.charge(Cost::contact_read.times(contact_count(piece)));
  return ground_under(piece);
}

Value remove(Call& call) {
  Piece* piece = call.state.world.pieces().find(call.self(Handle::piece));
  if (piece != nullptr) remove_piece(call.room, *piece);
  return {};
}

template <auto apply>
Value push(Call& call) {
  const double x = call.argument(0, "x").number(range::force);
  const Point amount{.x = x, .y = call.argument(1, "y").number(range::force)};
  const Argument where = call.argument(2, "en");
  const std::optional<Point> at = where.given() ? std::optional(where.point()) : std::nullopt;
  apply(self_body(call), amount, at);
  return {};
}

Value twist(Call& call) {
  const double torque = call.argument(0, "torque").number(range::force);
  self_body(call).push.torque += static_cast<float>(torque);
  return {};
}

Value contacts(Call& call) {
  const Piece& piece = self_body(call);
  call.room.budget.charge(Cost::contact_read.times(contact_count(piece)));
  return piece_list(call.room, touching(piece));
}

template <Event event>
Value on_contact(Call& call) {
  const bool labelled = call.count() > 1;
  String label = labelled ? call.argument(0, "etiqueta").text() : "";
  Value function = call.argument(labelled ? 1 : 0, "fn").function();
  return cancellable(call.room, listen(call.room, {.event = event,
                                                   .piece = self_body(call).id,
                                                   .label = std::move(label),
                                                   .function = std::move(function)}));
}

Value on_click(Call& call) {
  Value function = call.argument(0, "fn").function();
  return cancellable(call.room, listen(call.room, {.event = Event::click,
                                                   .piece = self_piece(call).id,
                                                   .function = std::move(function)}));
}

constexpr std::array piece_members{
    property("id", [](Call& call) { return call.room.make.number(call.self(Handle::piece)); }),
    property("existe",
             [](Call& call) {
               return call.room.make.boolean(present_piece(call.state, call.self(Handle::piece)) !=
                                             nullptr);
             }),
    property("forma",
             [](Call& call) {
               return call.room.make.text(name_of(shape_names, self_piece(call).shape));
             }),
    property(
        "cuerpo",
        [](Call& call) {
          return call.room.make.text(name_of(body_names, self_piece(call).body_kind()));
        },
        set_body),
    property("masa",
             [](Call& call) {
               const Piece& piece = self_piece(call);
               return call.room.make.number(piece.body == nullptr ? 0 : mass_of(piece));
             }),
    property("enSuelo", [](Call& call) { return call.room.make.boolean(ground(call) != nullptr); }),
    property("suelo", [](Call& call) { return piece_object_or_null(call.room, ground(call)); }),
    query("es",
          [](Call& call) {
            const String label = call.argument(0, "etiqueta").text();
            return call.room.make.boolean(bears(call.room, self_piece(call), label));
          }),
    query("contactos", contacts),
    command("quitar", remove),
    command("aplicarFuerza", push<apply_force>),
    command("aplicarImpulso", push<apply_impulse>),
    command("aplicarTorque", twist),
    command("alTocar", on_contact<Event::touch>),
    command("alSeparar", on_contact<Event::part>),
    command("animar", set_animation),
    since(2, property("animando", is_animated)),
    since(2, property("puntos", get_points, set_points)),
};

constexpr std::array button_members{
    property("encima",
             [](Call& call) { return call.room.make.boolean(self_piece(call).traits().hovered); }),
    command("alPulsar", on_click),
};

Value derived(Room& room, const Value& base, const char* owner, uint8_t groups) {
  Value prototype = room.make.wrap(JS_NewObjectProto(room.context, base.get()));
  define_fields(room, prototype, owner, trait_fields(), groups, get_trait, set_trait);
  return prototype;
}

}  // namespace

void install_pieces(Room& room) {
  Kept& kept = room.kept;
  kept.piece = room.api.service("pieza", piece_members);
  for (size_t i = 0; i < motion_names.size(); ++i) {
    room.api.define(kept.piece, "pieza", property(motion_names[i], get_motion, set_motion),
                    static_cast<int>(i));
  }
  define_fields(room, kept.piece, "pieza", trait_fields(),
                group::common | group::size | group::physics, get_trait, set_trait);
  install_family(room);
  install_piece_data(room);
  kept.grid = derived(room, kept.piece, "rejilla", group::grid);
  kept.text = derived(room, kept.piece, "texto", group::letters);
  room.api.define(kept.text, "texto", since(2, query("medir", measure_letters)), 0);
  kept.button = derived(room, kept.text, "boton", group::button);
  room.api.define(kept.button, "boton", button_members);
}

}  // namespace gg
