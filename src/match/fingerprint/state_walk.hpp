#pragma once

#include <bit>

#include "match/fingerprint/tags.hpp"
#include "script/pieces/piece_data.hpp"
#include "world/physics/body.hpp"
#include "world/state.hpp"

// The one walk over a match's state, behind both the fingerprint and the list of fields. Its order
// and contents are part of the engine's rules. To keep old fingerprints, add only sections that are
// empty, or optional fields that have their default, in a game that does not use them.
//
// Tags are hashed, and frozen. Names are only for people, and may change. A visitor has:
//   section(tag, name, count)          opens `count` items, or one group of fields
//   item(id, name)                     opens one of them
//   field(name, value)                 a value that is always there
//   optional(tag, name, value, usual)  one that counts only when it is not `usual`
//   list(tag, name, values, per_row)   numbers that count only when there are some
//   cells(tag, name, piece)            a grid's cells
//   traits(piece, edition)             calls `walk_traits`, or uses what it got from that before
//   data(data, edition)                the plain values of a piece's `datos`
namespace gg {

/// A value that came after the first edition, and counts only when it is not zero or empty. Unlike
/// an `optional`, it is not listed either, so old matches list what they always did.
template <class T, class Visitor>
void walk_if_set(Tag tag, const char* name, const T& value, Visitor& visitor) {
  if (value != T{}) visitor.optional(tag, name, value, false);
}

template <class Owner, class Visitor>
void walk_field(const Owner& owner, const Field<Owner>& field, Visitor& visitor) {
  field.with_member([&](auto member) {
    const auto& value = owner.*member;
    const bool usual = field.usual.is(value);
    if (!usual || field.since == Edition::first) {
      visitor.optional(field.tag, field.name, value, usual);
    }
  });
}

enum class Part : uint8_t { whole, look };

template <class Owner, class Visitor>
void walk_fields(const Owner& owner, Fields<Owner> fields, uint8_t groups, Visitor& visitor,
                 Part part = Part::whole) {
  for (const Field<Owner>& field : fields) {
    if ((field.group & groups) == 0 || (field.lively && part == Part::look)) continue;
    walk_field(owner, field, visitor);
  }
}

template <class Visitor>
void walk_traits(const Piece& piece, Visitor& visitor, Part part) {
  const Traits& traits = piece.traits();
  visitor.field("espacio", piece.space);
  visitor.field("forma", piece.shape);
  // Scripts can read the physical traits of a piece with no body, so those count too.
  walk_fields(traits, trait_fields(), piece.groups() | group::physics, visitor, part);
  visitor.list(tag::points, "puntos", std::span(traits.points), limit::line_points);
  if (part == Part::whole) visitor.cells(tag::cells, "celdas", piece);
  visitor.list(tag::solids, "solidas", std::span(traits.solids), traits.solids.size());
  visitor.list(tag::platforms, "plataformas", std::span(traits.platforms), traits.platforms.size());
  visitor.list(tag::animation, "animacion", std::span(traits.animation), traits.animation.size());
  visitor.list(tag::animation_ms, "animacion.ms", std::span(traits.animation_ms),
               traits.animation_ms.size());
  for (const TileShape& shape : traits.tile_shapes) {
    visitor.field("formas.valor", shape.value);
    visitor.list(tag::tile_shapes, "formas", std::span(shape.corners), shape.corners.size());
  }
}

template <class Visitor>
void walk_body(const Piece& piece, Visitor& visitor) {
  const BodyState body = body_state(piece);
  visitor.field("cuerpo", body.kind);
  visitor.field("x", body.x);
  visitor.field("y", body.y);
  visitor.field("angulo", body.angle);
  visitor.field("vx", body.vx);
  visitor.field("vy", body.vy);
  visitor.field("giro", body.spin);
  visitor.field("despierta", body.awake);
  visitor.field("reposo", body.rest);
  const bool pushed = piece.push != Push{};
  visitor.field("empujada", pushed);
  if (!pushed) return;
  visitor.field("fuerza.x", piece.push.x);
  visitor.field("fuerza.y", piece.push.y);
  visitor.field("torque", piece.push.torque);
}

template <class Visitor>
void walk_pieces(const Room& room, Visitor& visitor) {
  const State& state = *room.state;
  if (state.world.pieces().empty()) return;
  visitor.section(tag::pieces, "pieza", state.world.pieces().size());
  for (const Piece* piece : state.world.pieces()) {
    visitor.item(piece->id, piece->traits().name);
    if (piece->body != nullptr) {
      walk_body(*piece, visitor);
    } else {
      visitor.field("cuerpo", BodyKind::none);
      for (size_t i = 0; i < motion_names.size(); ++i)
        visitor.field(motion_names[i], piece->drift[i]);
    }
    visitor.field("corte", piece->cut_frame == state.frame);
    visitor.traits(*piece, state.rules->edition);
    if (piece->parent != nullptr) {
      visitor.optional(tag::parent, "padre", piece->parent->id, false);
      if (piece->body != nullptr) {
        visitor.list(tag::parent, "desdePadre", std::span<const double>(piece->drift), 6);
      }
    }
    walk_if_set(tag::mask, "mascara", piece->mask, visitor);
    walk_if_set(tag::owner, "grupo", piece->group, visitor);
    if (!room.pieces.have_data) continue;
    if (const PieceData data(room, piece->id); data.size() != 0) {
      visitor.data(data, state.rules->edition);
    }
  }
}

template <class Visitor>
void walk_joints(const World& world, Visitor& visitor) {
  if (world.joints().empty()) return;
  visitor.section(tag::joints, "union", world.joints().size());
  for (const Joint* joint : world.joints()) {
    const JointSpec& spec = joint->spec;
    visitor.item(joint->id, "");
    visitor.field("tipo", spec.kind);
    visitor.field("a", spec.a);
    visitor.field("b", spec.b);
    visitor.field("ancla", spec.anchor);
    visitor.field("anclaB", spec.anchor_b);
    visitor.field("eje", spec.axis);
    visitor.field("fuerza", joint->force());
    walk_fields(spec, joint_fields(), group::common, visitor);
    walk_if_set(tag::owner, "grupo", joint->group, visitor);
  }
}

template <class Visitor>
void walk_contacts(const Contacts& contacts, Visitor& visitor) {
  if (!contacts.touches().empty()) {
    visitor.section(tag::touches, "contacto", contacts.touches().size());
    for (const Contacts::Touch& touch : contacts.touches()) {
      visitor.item(touch.pair, "");
      visitor.field("partes", touch.fixtures);
    }
  }
  if (contacts.events().empty()) return;
  visitor.section(tag::events, "evento", contacts.events().size());
  for (const ContactEvent& event : contacts.events()) {
    visitor.item(event.pair, event.begins ? "toque" : "separacion");
    visitor.field("empieza", event.begins);
    visitor.field("sensor", event.sensed);
    visitor.field("punto.x", event.point.x);
    visitor.field("punto.y", event.point.y);
    visitor.field("normal.x", event.normal.x);
    visitor.field("normal.y", event.normal.y);
    visitor.field("velocidad", event.speed);
  }
}

template <class Visitor>
void walk_input(const State& state, Visitor& visitor) {
  for (uint32_t number = 1; number <= max_players; ++number) {
    const PlayerInput& player = state.input.players[number - 1];
    if (player == PlayerInput{} && state.held_buttons[number - 1] == 0) continue;
    visitor.section(tag::player, "jugador", 1);
    visitor.item(number, "");
    visitor.field("acciones", player.actions);
    visitor.field("ejes", std::bit_cast<uint64_t>(player.axes));
    visitor.field("puntero.x", int32_t{player.x});
    visitor.field("puntero.y", int32_t{player.y});
    visitor.field("puntero.mantenido", player.pressing);
    visitor.field("boton", state.held_buttons[number - 1]);
    walk_if_set(tag::wheel, "puntero.rueda", int32_t{player.wheel}, visitor);
    walk_if_set(tag::letter, "letra", player.letter, visitor);
  }
  // Names never change, and every later fingerprint is chained to the first.
  for (uint32_t seat = 0; state.frame == 0 && seat < max_players; ++seat) {
    if (state.names[seat].empty()) continue;
    visitor.section(tag::names, "nombre", 1);
    visitor.item(seat + 1, "");
    visitor.field("valor", state.names[seat]);
  }
  if (const Seats& seats = state.input.seats; seats != Seats{}) {
    visitor.section(tag::seats, "asientos", 1);
    visitor.field("libres", uint32_t{seats.vacant});
    visitor.field("desconectados", uint32_t{seats.absent});
    visitor.field("enLinea", seats.online);
  }
  if (state.input.play == 0 && !state.read_wall_clock) return;
  visitor.section(tag::input, "entrada", 1);
  visitor.field("jugada", state.input.play);
  walk_if_set(tag::seat, "asiento", uint32_t{state.input.mover}, visitor);
  // A game that has the wall clock and never looks at it is still reproducible.
  visitor.field("reloj", state.read_wall_clock ? state.input.wall_ms : 0);
  visitor.field("reloj.inicio", state.read_wall_clock ? state.first_wall_ms : 0);
}

template <class Visitor>
void walk_camera(const Camera& camera, Frame frame, Visitor& visitor) {
  visitor.field("sigue", camera.target);
  visitor.field("corte", camera.cut_frame == frame);
  walk_fields(camera, camera_fields(), group::common, visitor);
}

template <class Visitor>
void walk_screen(const State& state, Visitor& visitor) {
  const Screen& screen = state.screen;
  visitor.section(tag::screen, "pantalla", 1);
  visitor.field("fondo", screen.background);
  walk_if_set(tag::ambient, "ambiente", std::string_view(screen.ambient), visitor);
  walk_if_set(tag::typing, "escribiendo", screen.typing, visitor);
  walk_if_set(tag::fade, "fundido", screen.music_fade, visitor);
  visitor.section(tag::camera, "camara", 1);
  walk_camera(screen.camera, state.frame, visitor);
  for (uint32_t seat = 0; seat < max_players; ++seat) {
    if (!screen.seat_cameras[seat]) continue;
    visitor.section(tag::seat_cameras, "camara", 1);
    visitor.item(seat + 1, "");
    walk_camera(screen.camera_of(seat), state.frame, visitor);
  }
  for (const Loop& loop : screen.loops) {
    visitor.section(tag::loops, "bucle", 1);
    visitor.item(loop.id, "");
    walk_fields(loop.sound, sound_fields(), group::common, visitor);
    walk_if_set(tag::owner, "grupo", loop.group, visitor);
    walk_if_set(tag::seat, "asiento", loop.sound.seat, visitor);
  }
  if (!screen.music.file.empty()) {
    visitor.section(tag::music, "musica", 1);
    walk_fields(screen.music, effect_fields(EffectKind::sound), group::common, visitor);
  }
  if (screen.effects.empty()) return;
  visitor.section(tag::effects, "efecto", screen.effects.size());
  uint32_t number = 0;
  for (const Effect& effect : screen.effects) {
    visitor.item(++number, "");
    visitor.field("tipo", effect.kind);
    visitor.field("espacio", effect.space);
    walk_fields(effect, effect_fields(effect.kind), group::common, visitor);
    walk_if_set(tag::seat, "asiento", effect.seat, visitor);
  }
}

template <class Visitor>
void walk_script_values(const State& state, Visitor& visitor) {
  if (!state.clock.timers().empty()) {
    visitor.section(tag::timers, "temporizador", state.clock.timers().size());
    for (const Timer& timer : state.clock.timers()) {
      visitor.item(timer.id, "");
      if (state.rules->edition.steady_timers) {
        visitor.field("cuadro", timer.due);
        visitor.field("periodo", timer.period);
        walk_if_set(tag::world, "delMundo", timer.in_world, visitor);
      } else {
        visitor.field("cuadro", static_cast<Frame>(timer.due));
        visitor.field("periodo", static_cast<Frame>(timer.period));
      }
    }
  }
  if (!state.groups.empty()) {
    visitor.section(tag::groups, "grupo", state.groups.size());
    for (const Group* group : state.groups) {
      visitor.item(group->id, "");
      visitor.field("dentroDe", group->opener);
      visitor.field("funciones", static_cast<uint32_t>(group->listeners.size()));
    }
  }
  for (const Published& entry : state.published) {
    visitor.section(entry.reported ? tag::reported : tag::watched,
                    entry.reported ? "anotado" : "vigilado", 1);
    // The script's own key is state, and so is hashed.
    const std::string_view key = entry.key;
    const Tag tag(state.rules->edition.faithful_values ? key : key.substr(0, key.find('\0')));
    visitor.optional(tag, entry.key.c_str(), entry.json, false);
  }
  if (!state.saved.empty()) {
    visitor.section(tag::saved, "guardado", 1);
    visitor.field("valor", state.saved);
  }
  if (!state.turn.declared) return;
  visitor.section(tag::turns, "turnos", 1);
  visitor.field("vista", state.turn.view);
  walk_if_set(tag::seat, "turno", state.turn.seat, visitor);
  for (uint32_t seat = 0; state.turn.has_seats && seat < state.rules->players; ++seat) {
    visitor.section(tag::views, "vista", 1);
    visitor.item(seat + 1, "");
    visitor.field("valor", state.turn.views[seat]);
  }
  visitor.section(tag::plays, "jugada", state.turn.actions.size());
  uint32_t index = 0;
  for (const Turn::Action& action : state.turn.actions) {
    visitor.item(index++, "");
    visitor.field("accion", action.json);
    visitor.field("etiqueta", action.label);
  }
}

template <class Visitor>
void walk_state(const Room& room, Visitor& visitor) {
  const State& state = *room.state;
  visitor.section(tag::match, "partida", 1);
  visitor.field("cuadro", state.frame);
  visitor.field("semilla", state.seed);
  visitor.field("dificultad", state.difficulty);
  visitor.field("puntaje", state.score);
  if (state.outcome != Outcome::playing) {
    visitor.optional(tag::outcome, "resultado", state.outcome, false);
  }
  if (room.fault) visitor.optional(tag::fault, "error", room.fault.code, false);
  walk_if_set(tag::winners, "ganadores", state.winners, visitor);
  walk_if_set(tag::reason, "motivo", std::string_view(state.ending_reason), visitor);
  walk_input(state, visitor);
  constexpr std::array words{"s0", "s1", "s2", "s3"};
  visitor.section(tag::random, "azar", 1);
  for (size_t i = 0; i < words.size(); ++i) visitor.field(words[i], state.random.state()[i]);
  visitor.section(tag::world, "mundo", 1);
  visitor.field("gravedad", state.world.gravity());
  visitor.field("piezasCreadas", state.world.last_piece_id());
  visitor.field("unionesCreadas", state.world.last_joint_id());
  if (const double time = state.world.time_in(Space::world);
      state.world.pace != 1 || time != state.frame) {
    visitor.optional(tag::pace, "ritmo", state.world.pace, false);
    visitor.optional(tag::world_time, "tiempo", time, false);
  }
  walk_pieces(room, visitor);
  walk_joints(state.world, visitor);
  walk_contacts(state.world.contacts(), visitor);
  walk_screen(state, visitor);
  walk_script_values(state, visitor);
}

}  // namespace gg
