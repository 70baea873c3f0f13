// A function that has run often is fused (src/script/quickjs), and must do just what it did before.

#include <catch2/catch_test_macros.hpp>

#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

TEST_CASE("a fused function gives what a fresh one gives, for any operator and operands") {
  const std::string script = R"js(
    const values = [0, -0, 1, -1, 7, 33, 2 ** 31 - 1, -(2 ** 31), 0.5, NaN, Infinity, "3", null,
                    undefined, 2n, [4, 5], new Int16Array([6, -7]), { get length() { return 9; } }];
    const operators = "+ - * / % & | ^ << >> < <= > >= == != === !==".split(" ");
    const bodies = [
      ...operators.flatMap((o) => [
        `return a ${o} b`, `let x = a; x = x ${o} b; return x`, `const r = (0, a) ${o} 300; return r`,
        `return (() => a ${o} b || b ${o} 0.5 && 8)()`, `if (a ${o} b) return 1; return 2`]),
      "return a[b]", "a = a[b]; return a", "return a.length", "return [a, b].join()",
      "let x = a; x++; return x", "let x = a; x--; return x",
      "if (b === 7) return a + late; const late = 1; return late", "if (b === 7) return late.x; let late"];
    const outcome = (f, a, b) => { try { return f(a, b); } catch (error) { return error.message; } };
    let compared = 0;
    juego.alCuadro(() => {
      const body = bodies[reloj.cuadro - 1];
      if (!body) return console.log(compared > 3000), juego.ganar();
      for (let i = 0; i < 40; i++) {
        const a = azar.elegir(values), b = azar.suerte(0.2) ? 7 : azar.elegir(values);
        const [fresh, fused] = [0, 1].map(() => new Function("a", "b", body));
        for (let turn = 0; turn < 40; turn++) outcome(fused, body.includes("a[") ? [1, 2] : 5, 1);
        if (!Object.is(outcome(fresh, a, b), outcome(fused, a, b))) console.log(body, a, b);
        compared++;
      }
    });)js";
  CHECK(log_of(script, 200) == "true");
}

TEST_CASE("a frame costs the same operations before and after its functions are fused") {
  const std::string script = R"js(
    const cells = [1, 2, 3], bytes = new Uint8Array(3), point = { x: 0.5, y: 2 };
    const inside = (x, y) => x >= 0 && y >= 0 && (x < 3 || y < 3) && x !== y;
    juego.alCuadro(() => {
      let sum = 0;
      for (let i = 0; i < 3; i++) {
        const here = cells[i] * point.x + bytes[i];
        if (inside(i, here) || i % 2 === 1) sum += here / point.y;
        else sum = sum > 1 ? sum - 1 : (sum << 1) | 1;
      }
      juego.puntaje = sum;
    });)js";
  Match match(game_of(script), {});
  play_frames(match, 1);
  const int64_t fresh = play_frames(match, 1);
  const double score = match.state().score;
  play_frames(match, 50);
  CHECK(play_frames(match, 1) == fresh);
  CHECK(match.state().score == score);
  CHECK(!match.over());
}
