#include <catch2/catch_test_macros.hpp>

#include "match/drivers/random_input.hpp"
#include "support/scripted.hpp"

using namespace gg;
using namespace gg::test;

namespace {

constexpr const char* walker = R"(const box = mundo.crear({});
  juego.alCuadro(() => { box.vx = entrada.eje("x"); juego.puntaje += azar.entero(0, 9); });)";

void advance(Match& match, int frames) {
  for (; frames > 0; --frames) match.step();
}

}  // namespace

TEST_CASE("a simulation that goes back and forth records what a straight one does, unassisted") {
  const auto game = game_of(walker);
  Simulation straight(game, {});
  Simulation wandering(game, {});
  Recorder expected;
  Recorder recorder;
  Random random(7);
  while (!straight.over()) {
    const Simulation::Image image = wandering.save();
    const Recorder kept = recorder;
    for (uint64_t guesses = random.below(4); guesses > 0 && !wandering.over(); --guesses) {
      wandering.step(random_input(wandering, random.next()));
      recorder.note(wandering);
    }
    wandering.load(image);
    recorder = kept;

    const Input input = random_input(straight, 1);
    straight.step(input);
    expected.note(straight);
    wandering.step(input);
    recorder.note(wandering);
  }
  CHECK(!recorder.recording(wandering).assisted);
  CHECK(recording_text(recorder.recording(wandering), wandering) ==
        recording_text(expected.recording(straight), straight));
}

TEST_CASE("restoring a snapshot does not in itself make a match assisted") {
  Match match(game_of(walker), {});
  const Match::Snapshot start = match.snapshot();
  advance(match, 5);
  match.restore(start);
  CHECK(!match.recording().assisted);
}

TEST_CASE("a simulation takes the wall clock that it is given") {
  Simulation simulation(
      std::make_shared<Game>(bundle_text(
          "juego.alCuadro(() => { juego.puntaje = Date.now() + performance.now(); })", "", "real")),
      {}, 1000);
  simulation.step({.wall_ms = 1500});
  CHECK(simulation.state().score == 2000);
}

TEST_CASE("a frame that is played again sees the same wall clock") {
  int64_t now = 0;
  Match match(std::make_shared<Game>(bundle_text(
                  "juego.alCuadro(() => { juego.puntaje += Date.now(); })", "", "real")),
              {.wall_clock = [&](Frame) { return now += 17; }});
  const Match::Snapshot start = match.snapshot();
  advance(match, 5);
  const uint64_t first = match.state().fingerprint;
  match.restore(start);
  advance(match, 5);
  CHECK(match.state().fingerprint == first);
  CHECK(now == 6 * 17);
}

TEST_CASE("rewinding gives the log its budget back, and lines that nobody takes stay bounded") {
  Match match(game_of("juego.alCuadro(() => console.log('x'.repeat(100)))"), {});
  const Match::Snapshot start = match.snapshot();
  const auto replay = [&](int times) {
    for (; times > 0; --times) {
      match.restore(start);
      advance(match, 60);
    }
    return match.take_log();
  };
  CHECK(replay(50).size() == 50 * 60);
  const auto lines = replay(400);
  CHECK(lines.size() < 10'000);
  CHECK(lines.back().text == std::string(100, 'x'));
  CHECK(lines.back().frame == 60);
}
