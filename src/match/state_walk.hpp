#pragma once

#include <bit>

#include "match/tags.hpp"
#include "script/fault.hpp"
#include "world/body.hpp"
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
//   cells(tag, name, piece)            a grid's cells, as a list or by the digest kept of them
//   traits(piece)                      calls `walk_traits`, or uses what it got from that before

namespace gg {

template <class Owner, class Visitor>
void walk_fields(const Owner& owner, Fields<Owner> fields, uint8_t groups, Visitor& visitor) {
  for (const Field<Owner>& field : fields) {
    if ((field.group & groups) == 0) continue;
    std::visit(
        [&](auto member) {
          const auto& value = owner.*member;
          visitor.optional(field.tag, field.name, value, field.usual.is(value));
        },
        field.member);
  }
}

template <class Visitor>
void walk_traits(const Piece& piece, Visitor& visitor) {
  const Traits& traits = piece.traits();
  visitor.field("espacio", piece.space);
  visitor.field("forma", piece.shape);
  // Scripts can read the physical traits of a piece with no body, so those count too.
  walk_fields(traits, trait_fields(), piece.groups() | group::physics, visitor);
  visitor.list(tag::points, "puntos", std::span(traits.points), limit::line_points);
  visitor.cells(tag::cells, "celdas", piece);
  visitor.list(tag::solids, "solidas", std::span(traits.solids), traits.solids.size());
  visitor.list(tag::platforms, "plataformas", std::span(traits.platforms), traits.platforms.size());
  visitor.list(tag::animation, "animacion", std::span(traits.animation), traits.animation.size());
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
void walk_pieces(const State& state, Visitor& visitor) {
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
    visitor.traits(*piece);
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
  }
  if (state.input.play == 0 && !state.read_wall_clock) return;
  visitor.section(tag::input, "entrada", 1);
  visitor.field("jugada", state.input.play);
  // A game that has the wall clock and never looks at it is still reproducible.
  visitor.field("reloj", state.read_wall_clock ? state.input.wall_ms : 0);
  visitor.field("reloj.inicio", state.read_wall_clock ? state.first_wall_ms : 0);
}

template <class Visitor>
void walk_screen(const State& state, Visitor& visitor) {
  const Screen& screen = state.screen;
  visitor.section(tag::screen, "pantalla", 1);
  visitor.field("fondo", screen.background);
  visitor.section(tag::camera, "camara", 1);
  visitor.field("sigue", screen.camera.target);
  visitor.field("corte", screen.camera.cut_frame == state.frame);
  walk_fields(screen.camera, camera_fields(), group::common, visitor);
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
  }
}

template <class Visitor>
void walk_script_values(const State& state, Visitor& visitor) {
  if (!state.clock.timers().empty()) {
    visitor.section(tag::timers, "temporizador", state.clock.timers().size());
    for (const Timer& timer : state.clock.timers()) {
      visitor.item(timer.id, "");
      visitor.field("cuadro", timer.due);
      visitor.field("periodo", timer.period);
    }
  }
  for (const Published& entry : state.published) {
    visitor.section(entry.reported ? tag::reported : tag::watched,
                    entry.reported ? "anotado" : "vigilado", 1);
    // The script's own key is state, and so is hashed.
    visitor.optional(Tag(entry.key.c_str()), entry.key.c_str(), entry.json, false);
  }
  if (!state.saved.empty()) {
    visitor.section(tag::saved, "guardado", 1);
    visitor.field("valor", state.saved);
  }
  if (!state.turn.declared) return;
  visitor.section(tag::turns, "turnos", 1);
  visitor.field("vista", state.turn.view);
  visitor.section(tag::plays, "jugada", state.turn.actions.size());
  uint32_t index = 0;
  for (const Turn::Action& action : state.turn.actions) {
    visitor.item(index++, "");
    visitor.field("accion", action.json);
    visitor.field("etiqueta", action.label);
  }
}

template <class Visitor>
void walk_state(const State& state, const Fault& fault, Visitor& visitor) {
  visitor.section(tag::match, "partida", 1);
  visitor.field("cuadro", state.frame);
  visitor.field("semilla", state.seed);
  visitor.field("dificultad", state.difficulty);
  visitor.field("puntaje", state.score);
  if (state.outcome != Outcome::playing) {
    visitor.optional(tag::outcome, "resultado", state.outcome, false);
  }
  if (fault) visitor.optional(tag::fault, "error", fault.code, false);
  walk_input(state, visitor);
  constexpr std::array words{"s0", "s1", "s2", "s3"};
  visitor.section(tag::random, "azar", 1);
  for (size_t i = 0; i < words.size(); ++i) visitor.field(words[i], state.random.state()[i]);
  visitor.section(tag::world, "mundo", 1);
  visitor.field("gravedad", state.world.gravity());
  visitor.field("piezasCreadas", state.world.last_piece_id());
  visitor.field("unionesCreadas", state.world.last_joint_id());
  walk_pieces(state, visitor);
  walk_joints(state.world, visitor);
  walk_contacts(state.world.contacts(), visitor);
  walk_screen(state, visitor);
  walk_script_values(state, visitor);
}

}  // namespace gg
