#include "match/drivers/rollback.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/scripted.hpp"

using namespace gg;
using namespace gg::test;

namespace {

Change change(const Rollback& rollback, Frame frame, std::string_view name, int64_t value) {
  const auto& channels = rollback.simulation().bundle().channels;
  const auto found = std::ranges::find(channels, name, &Channel::name);
  REQUIRE(found != channels.end());
  return {
      .frame = frame, .channel = static_cast<uint32_t>(found - channels.begin()), .value = value};
}

/// The second player jumps in that frame alone.
std::array<Change, 2> tap(const Rollback& rollback, Frame frame) {
  return {change(rollback, frame, "2.accion.saltar", 1),
          change(rollback, frame + 1, "2.accion.saltar", 0)};
}

std::string on_jump(const std::string& work) {
  return "juego.alCuadro(() => { if (entrada.jugador(2).pulsada('saltar')) { " + work + " } });";
}

}  // namespace

TEST_CASE("late and misguessed inputs end in the recording of a match that knew them in time") {
  const auto game = game_of(R"(
    const boxes = [1, 2].map((x) => mundo.crear({ x, cuerpo: "dinamico" }));
    juego.alCuadro(() => boxes.forEach((box, i) => {
      box.vx = entrada.jugador(i + 1).eje("x");
      if (box.vx > 0.9) juego.puntaje += azar.entero(0, 9);
    }));)");
  Rollback late(game, {});
  Match straight(game, {});
  Random random(GENERATE(1U, 2U, 3U));
  Input input;
  Frame corrected = 0;
  std::vector<uint64_t> checkpoints;
  while (!late.finished()) {
    for (uint64_t burst = random.below(9); burst > 0 && !straight.over(); --burst) {
      const Frame frame = straight.state().frame + 1;
      if (random.below(5) == 0) {
        const Change turn = change(late, frame, random.below(2) == 0 ? "1.eje.x" : "2.eje.x",
                                   random.between(-127, 127));
        game->bundle().channels[turn.channel].set(input, turn.value);
        late.fix({&turn, 1});
      }
      straight.hold(input);
      straight.step();
      late.confirm(frame);
    }
    const Frame known = straight.state().frame;
    late.guess(std::array{change(late, known + 2, "1.eje.x", random.between(-127, 127))});
    const Rollback::Progress progress = late.advance(known + static_cast<Frame>(random.below(12)));
    corrected += progress.corrected;
    for (const auto& checkpoint : progress.checkpoints)
      checkpoints.push_back(checkpoint.fingerprint);
  }
  CHECK(corrected > 100);
  CHECK(checkpoints == straight.recording().checkpoints);
  CHECK(recording_text(late.recording(), late.simulation()) == recording_text(straight));
}

TEST_CASE("a right guess is not played again") {
  Rollback rollback(game_of(on_jump("juego.puntaje++")), {});
  rollback.guess(tap(rollback, 3));
  CHECK(rollback.advance(10).played == 10);
  rollback.fix(tap(rollback, 3));
  rollback.guess({});
  rollback.confirm(8);
  CHECK(rollback.advance(11).played == 1);
  CHECK(rollback.settled() == 8);
  CHECK(rollback.simulation().state().score == 1);
}

TEST_CASE("an ending, a saved value and a logged line wait for their frame to be confirmed") {
  Rollback rollback(
      game_of(on_jump("console.log(reloj.cuadro); juego.guardar(reloj.cuadro); juego.ganar();")),
      {});
  rollback.guess(tap(rollback, 3));
  Rollback::Progress progress = rollback.advance(10);
  CHECK(rollback.simulation().over());
  CHECK(!rollback.finished());
  CHECK((!progress.saved && progress.log.empty()));

  rollback.guess({});
  rollback.fix(tap(rollback, 7));
  rollback.confirm(7);
  progress = rollback.advance(10);
  CHECK(rollback.finished());
  CHECK(progress.saved == "7");
  REQUIRE(progress.log.size() == 1);
  CHECK(progress.log[0].text == "7");
}

TEST_CASE("a fault that was only guessed is taken back") {
  Rollback rollback(game_of(on_jump("throw new Error('no')")), {});
  rollback.guess(tap(rollback, 3));
  rollback.advance(10);
  CHECK(rollback.simulation().fault());
  rollback.guess({});
  rollback.advance(10);
  CHECK(!rollback.simulation().fault());
  CHECK(rollback.simulation().frame() == 10);
}

TEST_CASE("a sound comes once, though its frame is played again or a correction moves it") {
  Rollback rollback(game_of(on_jump("sonido.tocar('a.wav', { volumen: reloj.cuadro / 100 })")), {});
  rollback.guess(tap(rollback, 6));
  CHECK(rollback.advance(10).effects.size() == 1);
  rollback.fix(std::array{change(rollback, 2, "1.eje.x", 127)});
  CHECK(rollback.advance(10).effects.empty());
  rollback.guess(tap(rollback, 13));
  CHECK(rollback.advance(11).effects.empty());
  CHECK(rollback.advance(15).effects.empty());

  // An earlier one turns up, and must not pass for the one that is still to come.
  rollback.fix(tap(rollback, 9));
  const Json effects = rollback.advance(15).effects;
  REQUIRE(effects.size() == 1);
  CHECK(effects[0]["volumen"] == 0.09);
}

TEST_CASE("a sound whose file is drawn again by a correction comes once") {
  Rollback rollback(game_of(R"(juego.alCuadro(() => {
    if (reloj.cuadro === 8) sonido.tocar(entrada.eje("x") ? "grass.wav" : "gravel.wav"); });)"),
                    {});
  CHECK(rollback.advance(10).effects.size() == 1);
  rollback.fix(std::array{change(rollback, 2, "1.eje.x", 127)});
  CHECK(rollback.advance(10).effects.empty());
}

TEST_CASE("two sounds come once, though a correction gives the first the file of the second") {
  Rollback rollback(game_of(R"(const files = ["a.wav", "b.wav", "c.wav"];
    juego.alCuadro(() => {
      if (reloj.cuadro % 8 === 0) sonido.tocar(files[reloj.cuadro / 8 - 1 + entrada.eje("x")]); });)"),
                    {});
  CHECK(rollback.advance(20).effects.size() == 2);
  rollback.fix(std::array{change(rollback, 2, "1.eje.x", 127)});
  CHECK(rollback.advance(20).effects.empty());
}

TEST_CASE("a sound that is learnt of as late as a peer may guess is still heard") {
  Rollback rollback(game_of(on_jump("sonido.tocar('a.wav')")), {});
  CHECK(rollback.advance(50).effects.empty());
  rollback.fix(tap(rollback, 5));
  CHECK(rollback.advance(50).effects.size() == 1);
}

TEST_CASE("whoever joins late hears nothing of the past") {
  Rollback rollback(game_of(on_jump("sonido.tocar('a.wav')")), {});
  rollback.fix(tap(rollback, 6));
  rollback.confirm(300);
  CHECK(rollback.advance(300).effects.empty());
}

TEST_CASE("a late move plays what was chosen, once, or nothing if that is no longer legal") {
  Rollback rollback(game_of(R"(let left = [1, 10, 100];
    juego.turnos({ acciones: () => left, etiqueta: String, vista: () => left,
      jugar(n) { left = left.filter((other) => other !== n); juego.puntaje += n; } });)"),
                    {});
  const uint32_t first = move_name(rollback.simulation().state().turn, 0);
  const uint32_t second = move_name(rollback.simulation().state().turn, 1);
  CHECK(move_name(rollback.simulation().state().turn, 3) == 0);
  rollback.fix(std::array{change(rollback, 1, "jugada", first),
                          change(rollback, 2, "jugada", second),
                          change(rollback, 3, "jugada", first)});
  rollback.advance(10);
  CHECK(rollback.simulation().state().score == 11);
}

TEST_CASE("the wall clock runs from the one that the match was given") {
  Rollback rollback(std::make_shared<Game>(bundle_text(
                        "juego.alCuadro(() => { juego.puntaje = Date.now(); })", "", "real")),
                    {}, 5000);
  rollback.advance(90);
  CHECK(rollback.simulation().state().score == 6500);
}
