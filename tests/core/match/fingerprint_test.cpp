#include "match/fingerprint/fingerprint.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "match/scene/scene.hpp"
#include "match/scene/scene_writer.hpp"
#include "support/scripted.hpp"
#include "world/physics/body.hpp"

using namespace gg;
using namespace gg::test;

namespace {

/// It uses every service, and in frame 1 two pieces begin to touch.
constexpr const char* everything = R"(
  const floor = mundo.crear({ cuerpo: "fijo" });
  const box = mundo.crear({ y: 0.9 });
  mundo.unir({ tipo: "cuerda", a: floor, b: box, chocan: true });
  pantalla.boton({});
  mundo.rejilla({ x: 50, celdas: [[1, 2]], solidas: [1], plataformas: [2] }).animar({ fotogramas: [1] });
  mundo.crear({ forma: "linea", x: 90, puntos: [{ x: 0, y: 0 }, { x: 1, y: 0 }] });
  reloj.cada(1, () => {});
  sonido.musica("m.wav");
  juego.anotar("a", 1); juego.guardar(1);
  juego.turnos({ acciones: () => [1], etiqueta: () => "x", jugar() {}, vista: () => 1 });
  juego.alCuadro(() => { sonido.tocar("s.wav"); pantalla.camara.sacudir(1, 1); mundo.particulas({ x: 0, y: 0 }); });)";

using Tamper = std::function<void(State&)>;

void nudge(double& value) { value = std::nextafter(value, 1e9); }
void nudge(float& value) { value = std::nextafter(value, 1e9F); }
void nudge(bool& value) { value = !value; }
void nudge(String& value) { value += "x"; }
void nudge(Strings& value) { value.emplace_back("x"); }

Piece& piece(State& state, Id id) { return *state.world.pieces().find(id); }

template <class T>
T& forced(const T& value) {
  return const_cast<T&>(value);  // NOLINT(*-const-cast): these tests break the rules on purpose
}

/// Whether a change in frame 1 shows in both the fingerprint and the list of fields.
bool is_seen(const Tamper& change) {
  static const auto game = game_of(everything);
  const auto observe = [](const Tamper& tamper) {
    Match match(game, {.tamper = [&](Room& room) {
                  if (room.state->frame == 1) tamper(*room.state);
                }});
    match.step();
    REQUIRE(!match.over());
    return std::pair(match.state().fingerprint, list_fields(match.simulation().room()));
  };
  static const auto plain = observe([](State&) {});
  const auto changed = observe(change);
  return changed.first != plain.first && changed.second != plain.second;
}

template <class Owner, class Find>
void check_every_field(Fields<Owner> fields, Find find) {
  for (const Field<Owner>& field : fields) {
    CAPTURE(field.name);
    CHECK(is_seen([&](State& state) {
      std::visit([&](auto member) { nudge(find(state, field).*member); }, field.member);
    }));
  }
}

}  // namespace

TEST_CASE("changing nothing keeps the fingerprint") {
  CHECK(!is_seen([](State& state) { (void)piece(state, 2).edit(); }));
}

TEST_CASE("changing any one named field by its last bit changes the fingerprint") {
  check_every_field(trait_fields(), [](State& state, const Field<Traits>& field) -> Traits& {
    return piece(state, field.group == group::grid ? 4 : 3).edit();
  });
  check_every_field(joint_fields(),
                    [](State& s, auto&) -> auto& { return s.world.joints().find(1)->spec; });
  check_every_field(camera_fields(), [](State& s, auto&) -> auto& { return s.screen.camera; });
  check_every_field(effect_fields(EffectKind::sound),
                    [](State& s, auto&) -> auto& { return s.screen.music; });
  for (const EffectKind kind : {EffectKind::sound, EffectKind::shake, EffectKind::particles}) {
    check_every_field(effect_fields(kind), [kind](State& s, auto&) -> auto& {
      return s.screen.effects[static_cast<size_t>(kind)];
    });
  }
}

TEST_CASE("changing any one motion by its last bit changes the fingerprint") {
  for (size_t i = 0; i < motion_names.size(); ++i) {
    CAPTURE(motion_names[i]);
    CHECK(is_seen([i](State& state) { nudge(piece(state, 3).drift[i]); }));
    CHECK(is_seen([i](State& state) {
      Piece& box = piece(state, 2);
      const auto value = static_cast<float>(box.motion(static_cast<Motion>(i)));
      const Frame cut = box.cut_frame;
      state.world.set_motion(box, static_cast<Motion>(i), std::nextafter(value, 1e9F));
      box.cut_frame = cut;
    }));
  }
}

TEST_CASE("changing any other part of the state changes the fingerprint") {
  const auto event = [](State& s) -> auto& { return forced(s.world.contacts().events().at(0)); };
  const std::vector<Tamper> changes{
      [](State& s) { nudge(s.score); },
      [](State& s) { ++s.seed; },
      [](State& s) { s.difficulty = Difficulty::hard; },
      [](State& s) { s.random.next(); },
      [](State& s) { s.input.players[3].set(0, true); },
      [](State& s) { s.input.players[1].axes[1] = 1; },
      [](State& s) { s.input.players[0].x = 1; },
      [](State& s) { s.input.players[0].y = 1; },
      [](State& s) { s.input.players[0].pressing = true; },
      [](State& s) { s.input.play = 1; },
      [](State& s) { s.read_wall_clock = true; },
      [](State& s) { s.held_buttons[0] = 3; },
      [](State& s) { ++forced(*s.clock.timers().begin()).due; },
      [](State& s) { ++forced(*s.clock.timers().begin()).period; },
      [](State& s) { s.world.set_gravity({.x = 1e-300, .y = -10}); },
      [](State& s) { set_awake(piece(s, 2), false); },
      [](State& s) { s.world.set_body_kind(piece(s, 1), BodyKind::kinematic); },
      [](State& s) { nudge(piece(s, 2).push.x); },
      [](State& s) { nudge(piece(s, 2).push.y); },
      [](State& s) { nudge(piece(s, 2).push.torque); },
      [](State& s) { piece(s, 2).cut_frame = 1; },
      [](State& s) { piece(s, 4).set_cell(1, 3); },
      [](State& s) { ++piece(s, 4).edit().solids[0]; },
      [](State& s) { ++piece(s, 4).edit().platforms[0]; },
      [](State& s) { ++piece(s, 4).edit().animation[0]; },
      [](State& s) { nudge(piece(s, 5).edit().points[1].y); },
      [](State& s) { nudge(s.world.joints().find(1)->spec.anchor.x); },
      [](State& s) { s.world.remove(*s.world.joints().find(1)); },
      [](State& s) { ++forced(s.world.contacts().touches().at(0)).pair.b; },
      [&](State& s) { nudge(event(s).speed); },
      [&](State& s) { nudge(event(s).point.x); },
      [&](State& s) { nudge(event(s).normal.y); },
      [&](State& s) { nudge(event(s).begins); },
      [](State& s) { nudge(s.screen.background); },
      [](State& s) { s.screen.camera.target = 1; },
      [](State& s) { nudge(s.published[0].key); },
      [](State& s) { nudge(s.published[0].json); },
      [](State& s) { nudge(s.saved); },
      [](State& s) { nudge(s.turn.view); },
      [](State& s) { nudge(s.turn.actions[0].json); },
      [](State& s) { nudge(s.turn.actions[0].label); },
  };
  for (size_t i = 0; i < changes.size(); ++i) {
    CAPTURE(i);
    CHECK(is_seen(changes[i]));
  }
}

TEST_CASE("a difference in one frame stays in the fingerprint after the state agrees again") {
  const auto game = game_of("juego.alCuadro(() => { juego.puntaje = 0; })");
  Match plain(game, {});
  Match changed(
      game, {.tamper = [](Room& room) { room.state->score += room.state->frame == 1 ? 1 : 0; }});
  play_out(plain);
  play_out(changed);
  CHECK(list_fields(plain.simulation().room()) == list_fields(changed.simulation().room()));
  CHECK(plain.state().fingerprint != changed.state().fingerprint);
}

TEST_CASE("reading a match, as the player or as the bot, never changes it") {
  const auto game = game_of(everything, R"(bot.alCuadro(() => {
    for (const p of mundo.piezas()) [p.x, p.enSuelo, p.contactos(), Math.random(), azar.numero()];
    mundo.rayo({ x: -9, y: 0 }, { x: 99, y: 0 }); mundo.enZona({ x: 0, y: 0, radio: 99 }); bot.jugadas();
  }))");
  Match watched(game, {.bot = true});
  Match alone(game, {});
  SceneWriter writer;
  for (int frame = 0; frame < 90; ++frame) {
    writer.write(watched.state(), effects_json(watched.state()));
    (void)recording_text(watched);
    watched.step();
    alone.step();
  }
  CHECK(bot_fault_json(watched).is_null());
  CHECK(watched.state().fingerprint == alone.state().fingerprint);
}
