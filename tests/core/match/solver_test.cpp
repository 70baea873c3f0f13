// Our solver beside Box2D's own, which the first rules keep. Each scene logs how far it is from
// what an exact solver would give.

#include <catch2/catch_test_macros.hpp>

#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

namespace {

constexpr Frame frames = 590;

/// `scene` defines `flaw()`, which is read in the last frame.
double flaw_under(int rules, const std::string& scene) {
  const std::string script = R"(
    mundo.gravedad = { x: 0, y: -10 };
    const floor = mundo.crear({ cuerpo: "fijo", y: -0.5, ancho: 200, alto: 1, friccion: 0.6 });
    const box = (x, y, more) => mundo.crear({ x, y, ancho: 1, alto: 1, friccion: 0.6, ...more });
    const range = (count, make) => Array.from({ length: count }, (_, i) => make(i));
    const most = (pieces, measure) => Math.max(...pieces.map(measure));)" +
                             scene +
                             "juego.alCuadro(() => reloj.cuadro === " + std::to_string(frames) +
                             " && console.log(flaw()));";
  const std::string log = log_under(rules, script, frames);
  CAPTURE(log);
  size_t used = 0;
  const double flaw = std::stod(log, &used);
  REQUIRE(used == log.size());
  return flaw;
}

/// The newer solver is within `bound`, and no worse than the older by more than a tenth, or than a
/// millimetre.
void check_no_worse(const std::string& scene, double bound) {
  const double before = flaw_under(Edition::first, scene);
  const double now = flaw_under(Edition::newest, scene);
  CAPTURE(before, now);
  CHECK(now <= bound);
  CHECK(now <= (1.1 * before) + 0.001);
}

}  // namespace

TEST_CASE("a tall stack stands as straight, sinks as little and comes to rest as soon") {
  for (const std::string shape :
       {"const count = 20, shift = 0;", "const count = 10, shift = 0.01;"}) {
    const std::string stack = shape + R"(
      const boxes = range(count, (i) => box((i % 3) * shift, 0.52 + 1.02 * i));
      let lastMove = 0;
      juego.alCuadro(() => { if (boxes[0].vy) lastMove = reloj.cuadro; });)";
    check_no_worse(stack + "const flaw = () => most(boxes, (b) => Math.abs(b.x));", 0.03);
    // Both solvers aim to leave bodies 1.5 cm apart.
    check_no_worse(stack + "const flaw = () => Math.abs(1.015 * count - 0.5 - boxes.at(-1).y);",
                   0.03);
    check_no_worse(stack + "const flaw = () => lastMove;", 300);
  }
}

TEST_CASE("a pyramid keeps its shape, and comes to rest as soon") {
  const std::string pyramid = R"(
    const boxes = range(20, (row) => range(20 - row, (i) =>
      box(1.125 * (i + row / 2), 0.515 + 1.015 * row))).flat();
    const starts = boxes.map((b) => b.x);
    let lastMove = 0;
    juego.alCuadro(() => { if (boxes.some((b) => b.vx || b.vy)) lastMove = reloj.cuadro; });)";
  check_no_worse(pyramid + "const flaw = () => most(boxes, (b, i) => Math.abs(b.x - starts[i]));",
                 0.05);
  check_no_worse(pyramid + "const flaw = () => lastMove;", 300);
}

TEST_CASE("a light body bears one a hundred times as heavy") {
  const std::string pair = R"(
    const light = box(0, 0.52), heavy = box(0.2, 2.04, { ancho: 2, alto: 2, densidad: 25 });
    let lowest = heavy.y;
    juego.alCuadro(() => { lowest = Math.min(lowest, heavy.y); });)";
  check_no_worse(pair + "const flaw = () => 2.04 - lowest;", 0.1);
  check_no_worse(pair + "const flaw = () => Math.abs(light.x) + Math.abs(heavy.x - 0.2);", 0.1);
}

TEST_CASE("a chain that swings onto the floor holds together") {
  check_no_worse(R"(
    const links = range(25, (i) => box(i + 0.5, 15, { alto: 0.25, densidad: 20 }));
    links.forEach((b, i) => mundo.unir({ tipo: "bisagra", a: links[i - 1] ?? floor, b, ancla: { x: i, y: 15 } }));
    const end = (b, side) => ({ x: b.x + side * Math.cos(b.angulo) / 2, y: b.y + side * Math.sin(b.angulo) / 2 });
    let widest = 0;
    juego.alCuadro(() => links.forEach((b, i) => {
      const from = i ? end(links[i - 1], 1) : { x: 0, y: 15 }, to = end(b, -1);
      widest = Math.max(widest, Math.hypot(to.x - from.x, to.y - from.y));
    }));
    const flaw = () => widest;)",
                 0.25);
}

TEST_CASE("a ball bounces to the height that its `rebote` gives") {
  for (const std::string bounce : {"1", "0.8"}) {
    check_no_worse("const rebote = " + bounce + R"(;
      const ball = mundo.crear({ forma: "circulo", radio: 0.5, y: 5.5, rebote });
      const peaks = [];
      let rising = false;
      juego.alCuadro(() => {
        if (rising && ball.vy <= 0) peaks.push(ball.y - 0.5);
        rising = ball.vy > 0;
      });
      const flaw = () => Math.abs(peaks[2] - 5 * rebote ** 6);)",
                   0.3);
  }
}

TEST_CASE("friction holds a box on a gentle slope, and lets it slide down a steep one") {
  const std::string slope = R"(
    box(0, 50, { cuerpo: "fijo", ancho: 900, angulo });
    const [x, y] = [-1.015 * Math.sin(angulo), 50 + 1.015 * Math.cos(angulo)];
    const slider = box(x, y, { angulo, sinRotacion: true });
    const pull = Math.max(0, 10 * (Math.sin(angulo) - 0.6 * Math.cos(angulo)));
    let error = 0;
    reloj.despues(2, () => { error = Math.abs(Math.hypot(slider.x - x, slider.y - y) - 2 * pull); });
    const flaw = () => error;)";
  check_no_worse("const angulo = 0.5;" + slope, 0.01);
  check_no_worse("const angulo = 0.8;" + slope, 0.1);
}

TEST_CASE("a plank bears more bodies than there are colours to choose from") {
  check_no_worse(R"(
    const plank = box(0, 0.52, { ancho: 150 });
    const boxes = range(100, (i) => box(1.4 * i - 69.3, 1.6));
    const flaw = () => most(boxes, (b) => Math.abs(b.y - 1.53) + Math.abs(b.vy));)",
                 0.02);
}

TEST_CASE("no body passes a thin wall, whatever its shape, speed and spin") {
  CHECK(flaw_under(Edition::newest, R"(
    mundo.crear({ cuerpo: "fijo", forma: "linea", puntos: [{ x: 5, y: 0 }, { x: 5, y: 9000 }] });
    box(-5, 4500, { cuerpo: "fijo", ancho: 0.05, alto: 9000 });
    const shots = range(60, (i) => mundo.crear({
      y: 4000 + 5 * i, vx: (i % 2 ? 2 : -2) * i, giro: 60 * azar.numero(), escalaGravedad: 0, friccion: 0,
      ...(i % 3 ? { ancho: 0.1 + azar.numero(), alto: 0.1 } : { forma: "circulo", radio: 0.05 }) }));
    const flaw = () => shots.filter((shot) => Math.abs(shot.x) > 5).length;)") == 0);
}

TEST_CASE("what one island does is no matter to another that shares its lanes") {
  const std::string pile = R"(
    const boxes = range(6, (i) => box(i / 5, 0.6 + 1.1 * i));
    const flaw = () => boxes.reduce((sum, b) => sum + b.x + b.y + b.angulo, 0);)";
  CHECK(flaw_under(Edition::newest, pile) ==
        flaw_under(Edition::newest, pile + "range(9, (i) => box(50 + i / 9, 1 + i / 2));"));
}
