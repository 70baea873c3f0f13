#include <catch2/catch_test_macros.hpp>

#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

namespace {

/// 2 is a slope, 3 a low step, 4 a thin ledge, and 5 reaches out of its cell.
const std::string shapes = R"(
  const polygon = (...numbers) => [numbers.flatMap((x, i) => i % 2 ? [] : { x, y: numbers[i + 1] })];
  const formas = {
    2: polygon(0, 1, 1, 0, 1, 1),
    3: polygon(0, 0.5, 1, 0.5, 1, 1, 0, 1),
    4: polygon(0, 0, 1, 0, 1, 0.25, 0, 0.25),
    5: polygon(0, 1, 2.5, -1.5, 2.5, 1),
  };)";

}  // namespace

TEST_CASE("a shaped grid that was edited cell by cell is what it would be if made at once") {
  for (const std::string large : {"delete formas[5];", ""}) {
    CHECK(log_of(shapes + large + R"(
      const pick = (n) => Math.floor(Math.random() * n);
      const tile = () => pick(2) ? 0 : 1 + pick(6) + pick(8) * 0x20000000;
      const [columnas, filas] = [70, 36];
      const celdas = Array.from({ length: columnas * filas }, tile);
      const make = (nombre) =>
        mundo.rejilla({ nombre, angulo: 0.3, columnas, celdas, formas, solidas: [1], plataformas: [4, 6] });
      const edited = make("edited");
      let hits = 0, wrong = 0;
      juego.alCuadro(() => {
        for (let i = 0; i < 3; i++) {
          const [column, row] = [pick(columnas), pick(filas)];
          edited.poner(column, row, celdas[row * columnas + column] = tile());
        }
      });
      reloj.despues(1, () => {
        make("whole");
        for (let i = 0; i < 6000; i++) {
          const from = edited.centro(pick(columnas + 4) - 2, pick(filas + 4) - 2);
          const to = { x: from.x + Math.random() * 4 - 2, y: from.y + Math.random() * 4 - 2 };
          const [a, b] = ["edited", "whole"].map((etiqueta) => mundo.rayo(from, to, { etiqueta })?.distancia);
          if (a !== undefined) hits++;
          if (a !== b) wrong++;
        }
        console.log(hits > 1000, wrong);
      });)",
                 60) == "true 0");
  }
}

TEST_CASE("changing a cell of a shaped grid costs the same in a large one") {
  const auto cost = [](const std::string& side) {
    Match match(game_of(shapes + "const side = " + side + R"(;
      const grid = mundo.rejilla({ columnas: side, filas: side, formas, solidas: [1] });
      juego.alCuadro(() => grid.poner(40, 40, reloj.cuadro % 3));)"),
                {});
    match.step();
    return play_frames(match, 30);
  };
  CHECK(cost("100") == cost("1000"));
}

TEST_CASE("a box slides along shaped tiles, one-way or not, as along one floor") {
  for (const std::string tile : {"3", "4"}) {
    CHECK(log_of(shapes + "const tile = " + tile + R"(;
      const celdas = [Array(100).fill(tile)];
      mundo.rejilla({ celdas, formas, plataformas: [4], friccion: 0 });
      const box = mundo.crear({ x: 1, y: 0.6, friccion: 0, sinRotacion: true });
      reloj.despues(1, () => { box.vx = 12; });
      reloj.despues(8, () => console.log(box.vx, box.enSuelo));)",
                 480) == "12 true");
  }
}

TEST_CASE("a body jumps through a shaped one-way tile and lands on it") {
  CHECK(log_of(shapes + R"(
    mundo.rejilla({ celdas: [[4, 4, 4]], formas, plataformas: [4] });
    const box = mundo.crear({ x: 1.5, y: -2, vy: 9 });
    reloj.despues(3, () => console.log(box.y.toFixed(1), box.enSuelo));)",
               180) == "0.5 true");
}

TEST_CASE("a shape flips with its cell, unless that value has its own") {
  CHECK(log_of(shapes + R"(
    formas[0x40000002] = formas[3];
    mundo.rejilla({ celdas: [[2, 0, 0x80000002, 0, 0x40000002]], formas });
    console.log([0, 2, 4].map((x) => mundo.rayo({ x: x + 0.25, y: 1 }, { x: x + 0.25, y: -2 }).punto.y.toFixed(2)).join());)",
               1) == "-0.75,-0.25,-0.50");
}

TEST_CASE("tramos gives the cells by runs, and refuses any other text") {
  CHECK(log_of(R"(
    const make = (tramos) => mundo.rejilla({ columnas: 3, filas: 2, tramos });
    const grid = make("0*2,z,1z141z3*2");
    console.log([0, 1, 2, 3, 4, 5].map((i) => grid.leer(i % 3, Math.floor(i / 3))).join());
    for (const wrong of ["", "1,", "1*", "-1", "1 2", "1z141z4", 7, "1*7"]) {
      try { make(wrong); console.log("took", wrong); } catch {}
    })",
               1) == "0,0,35,4294967295,4294967295,0");
}
