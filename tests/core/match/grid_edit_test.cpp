#include <catch2/catch_test_macros.hpp>

#include "match/fingerprint/fingerprint.hpp"
#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

TEST_CASE("a body slides over cells that were put back one by one as over an untouched floor") {
  const auto slide = [](const std::string& edits) {
    return log_of(R"(
      const grid = mundo.rejilla({ columnas: 200, filas: 4, solidas: true, friccion: 0 });
      grid.rellenar(1);
      const box = mundo.crear({ x: 1, y: 0.6, friccion: 0 });
      reloj.despues(2, () => { box.vx = 20; });
      reloj.despues(8, () => console.log(box.x.toFixed(3), box.y.toFixed(3), box.vx));)" +
                      edits,
                  480);
  };
  const std::string mended = slide(R"(juego.alCuadro(() => {
    const column = 2 * reloj.cuadro;
    if (column < 190) { grid.poner(column + 4, 0, 0); grid.poner(column + 2, 0, 1); }
    if (column == 190) grid.poner(192, 0, 1);
  });)");
  CHECK(mended == slide(""));
  CHECK(mended.ends_with(" 20"));
}

TEST_CASE("changing the floor beside a body raises no event, and digging under it lets it fall") {
  for (const std::string tile : {"1", "2"}) {
    CHECK(log_of("const tile = " + tile + R"(;
      const grid = mundo.rejilla({ columnas: 40, filas: 1, solidas: [1], plataformas: [2] });
      grid.rellenar(tile);
      const box = mundo.crear({ x: 5.5, y: 0.3, ancho: 0.5, alto: 0.5 });
      box.alTocar(() => console.log("touch", reloj.cuadro < 30));
      box.alSeparar(() => console.log("part", reloj.cuadro));
      juego.alCuadro(() => {
        if (reloj.cuadro < 30 || reloj.cuadro > 100) return;
        grid.poner(6 + (reloj.cuadro >> 1) % 5, 0, reloj.cuadro % 2 ? tile : 0);
        mundo.enZona({ x: 0, y: 0 });
        if (!box.enSuelo) console.log("in the air");
      });
      reloj.despues(4, () => grid.poner(5, 0, 0));
      reloj.despues(6, () => console.log(box.y < -5));)",
                 360) == "touch true | part 240 | true");
  }
}

TEST_CASE("rays and zones find in a grid that was edited cell by cell what they do in a new one") {
  const std::string script = R"(
    const pick = (n) => Math.floor(Math.random() * n);
    const celdas = Array(12 * 9).fill(0);
    const make = (x) => mundo.rejilla({ x, angulo: 0.4, celda: 0.7, columnas: 12, celdas, solidas: [1], plataformas: [2] });
    let grid = make(3);
    const point = () => ({ x: Math.random() * 16, y: Math.random() * 14 - 8 });
    let sum = 0, hits = 0;
    juego.alCuadro(() => {
      for (let i = pick(reloj.cuadro % 50 ? 6 : 90); i > 0; i--) {
        const at = pick(celdas.length);
        grid.poner(at % 12, Math.floor(at / 12), celdas[at] = pick(3));
      }
      if (pick(20) == 0) grid.x += 0.1;
      if (anew) { const { x } = grid; grid.quitar(); grid = make(x); }
      for (let i = 0; i < 10; i++) {
        const hit = mundo.rayo(point(), point());
        if (hit) { hits++; sum += hit.distancia + hit.normal.x + 2 * hit.normal.y; }
        sum += mundo.enZona({ ...point(), radio: 0.3 }).length;
      }
    });
    reloj.despues(5, () => console.log(hits > 500, hits, sum.toFixed(2)));)";
  const std::string edited = log_of("const anew = false;" + script, 300);
  CHECK(edited == log_of("const anew = true;" + script, 300));
  CHECK(edited.starts_with("true"));
}

TEST_CASE("a grid's digest depends on its cells, and not on how they came to be") {
  const auto digest = [](const std::string& script) {
    Match match(game_of("const make = (row) => mundo.rejilla({ celdas: [row] });" + script), {});
    match.step();
    return traits_digest(*match.state().world.pieces().find(1), match.state().rules->edition);
  };
  CHECK(digest("make([1, 2])") ==
        digest("const g = make([7, 2]); juego.alCuadro(() => g.poner(0, 0, 1))"));
  CHECK(digest("make([1, 2])") != digest("make([2, 1])"));
  CHECK(digest("make([1, 2])") !=
        digest("const g = make([1, 2]); juego.alCuadro(() => g.poner(1, 0, 3))"));
}
