#include <catch2/catch_test_macros.hpp>

#include "support/scripted.hpp"

using namespace gg::test;

namespace {

/// A floor whose top is y = 0, and `say`, which logs numbers to one decimal and pieces by name.
std::string scene(const std::string& script) {
  return transcript(R"(
    const brief = (v) => typeof v === "number" ? Math.round(v * 10) / 10 + 0 : typeof v === "object" ? v?.nombre ?? JSON.stringify(v) : v;
    const say = (...all) => console.log(all.map(brief).join(" "));
    const floor = mundo.crear({ nombre: "suelo", cuerpo: "fijo", y: -0.5, ancho: 400 });)" +
                    script);
}

}  // namespace

TEST_CASE("a body falls, reports how it landed, stands, and stops standing as it jumps") {
  CHECK(scene(R"(const box = mundo.crear({ y: 5.5 });
    box.alTocar("suelo", (other, c) => say(other, c.normal.y, c.punto.y, Math.round(c.velocidad)));
    box.alSeparar((other) => say("left", other));
    say(box.enSuelo, box.masa); await reloj.esperar(2);
    say(box.suelo, box.y); box.aplicarImpulso(0, 5); say(box.enSuelo, box.vy);
    await reloj.esperar(0.2); juego.terminar();)") ==
        "false 1 | suelo -1 0 10 | suelo 0.5 | false 5 | left suelo");
}

TEST_CASE("standing follows gravity, and changing it wakes a sleeping body") {
  CHECK(scene(R"(mundo.crear({ nombre: "techo", cuerpo: "fijo", y: 3, ancho: 9 });
    const box = mundo.crear({ y: 0.5 }); await reloj.esperar(2);
    mundo.gravedad = { x: 0, y: 10 }; await reloj.esperar(2); say(box.suelo.nombre);
    box.escalaGravedad = -1; await reloj.esperar(2); say(box.suelo.nombre);)") == "techo | suelo");
}

TEST_CASE("a box slides along a tile floor without snagging, and touches it once") {
  CHECK(
      scene(
          R"(const map = mundo.rejilla({ y: 1, dibujo: ["#".repeat(90)], leyenda: { "#": 1 }, solidas: true });
    const box = mundo.crear({ x: 1, y: 1.52, sinRotacion: true, friccion: 0, vx: 8 });
    let events = 0; box.alTocar(() => events++); box.alSeparar(() => events++);
    await reloj.esperar(3); map.poner(80, 0, 0);
    await reloj.esperar(3); say(box.vx, box.x, events, box.suelo === map);)") == "8 49 1 true");
}

TEST_CASE("digging a cell drops what slept on it") {
  CHECK(scene(R"(const map = mundo.rejilla({ y: 1, celdas: [[1, 1, 1]], solidas: [1] });
    const ball = mundo.crear({ forma: "circulo", radio: 0.3, ...map.centro(1, -1) });
    await reloj.esperar(3); say(ball.y, map.casillaEn(1.5, 0.5), map.casillaEn(1.5, 2));
    map.poner(1, 0, 0); await reloj.esperar(2); say(ball.y);)") ==
        R"(1.3 {"columna":1,"fila":0} null | 0.3)");
}

TEST_CASE("a one-way platform lets a body up and holds it, whether a piece or a tile") {
  for (const char* ledge : {"mundo.crear({ cuerpo: 'fijo', y: 2.5, ancho: 4, unSentido: true })",
                            "mundo.rejilla({ x: -1, y: 3, celdas: [[8, 8]], plataformas: [8] })"}) {
    CHECK(scene(std::string("const ledge = ") + ledge + R"(;
      const hero = mundo.crear({ forma: "capsula", alto: 1.6, y: 0.9, vy: 10, sinRotacion: true });
      ledge.alTocar((_, c) => say("landed", c.normal.y));
      await reloj.esperar(3); say(hero.y, hero.suelo === ledge);)") == "landed 1 | 3.8 true");
  }
}

TEST_CASE("a fast body does not tunnel through a thin dynamic one") {
  CHECK(scene(R"(mundo.gravedad = { x: 0, y: 0 };
    for (const rapida of [false, true]) {
      const y = rapida ? 5 : 15;
      mundo.crear({ x: 9, y, ancho: 0.1, alto: 4 }).alTocar(() => say("hit", rapida));
      mundo.crear({ forma: "circulo", radio: 0.1, y, vx: 100, rapida });
    }
    reloj.despues(0.12, () => juego.terminar());)") == "hit true");
}

TEST_CASE("sensors sense kinematic bodies, and filters keep pieces apart") {
  CHECK(scene(R"(const coin = mundo.crear({ cuerpo: "fijo", sensor: true, x: 3, y: 9 });
    mundo.crear({ cuerpo: "cinematico", y: 9, vx: 3 }).alTocar((other, c) => say(other === coin, c.punto.x));
    const ghost = mundo.crear({ x: 20, y: 1, ignora: ["suelo"] });
    const picky = mundo.crear({ x: 30, y: 1, chocaCon: ["suelo"] });
    const rider = mundo.crear({ x: 30, y: 3 });
    await reloj.esperar(3); say(ghost.y < -5, picky.y, rider.y);
    picky.chocaCon = ["nada"]; await reloj.esperar(2); say(picky.y < -5);)") ==
        "true 3 | true 0.5 0.5 | true");
}

TEST_CASE("contact events come in order of their pairs, and callbacks may add and remove pieces") {
  CHECK(scene(R"(const boxes = [9, 0, -9].map((x) => mundo.crear({ x, y: 1 }));
    mundo.alTocar((a, b) => {
      say(a.id, b.id);
      if (b === boxes[0]) { b.quitar(); boxes[1].quitar(); mundo.crear({ y: 1 }); }
    });
    mundo.alSeparar(() => say("never"));)") == "1 2 | 1 4 | 1 5");
}

TEST_CASE("a concave polygon keeps its hollow") {
  CHECK(
      scene(R"(const puntos = [[-2, 0], [2, 0], [2, 3], [1, 3], [1, 1], [-1, 1], [-1, 3], [-2, 3]];
    const cup = mundo.crear({ forma: "poligono", puntos: puntos.map(([x, y]) => ({ x, y })) });
    const ball = mundo.crear({ forma: "circulo", y: 6 });
    await reloj.esperar(3); say(ball.y, cup.masa, cup.ancho);)") == "1.5 8 4");
}

TEST_CASE("motors drive joints to their limits, ropes hold, and joints go with their pieces") {
  CHECK(
      scene(
          R"(const join = (tipo, x, more) => mundo.unir({ tipo, a: floor, b: mundo.crear({ x, y: 5 }), ...more });
    const hinge = join("bisagra", 0, { velocidadMotor: 2, fuerzaMotor: 100, limites: [0, 1.5] });
    const slider = join("deslizante", 5, { velocidadMotor: -1, fuerzaMotor: 100, limites: [-2, 0] });
    const rope = join("cuerda", 10, { ancla: { x: 10, y: 6 }, largo: 3 });
    const weld = join("soldadura", 15), wheel = join("rueda", 20, { frecuencia: 0 });
    say(rope.fuerza); await reloj.esperar(4);
    say(hinge.posicion, slider.posicion, rope.posicion, rope.fuerza, weld.b.y, wheel.b.y);
    const held = weld.b; weld.quitar(); hinge.b.quitar(); await reloj.esperar(2);
    say(hinge.existe, held.y);)") == "0 | 1.5 -2 3 10 5 5 | false 0.5");
}

TEST_CASE("rays find the nearest body and zones every one, inside tile maps too") {
  CHECK(scene(R"(const map = mundo.rejilla({ x: 10, y: 5, columnas: 5, filas: 5, solidas: true });
    map.rellenar(1);
    const near = mundo.crear({ x: 3, y: 2, etiquetas: ["caja"] });
    mundo.crear({ x: 1, y: 2, sensor: true });
    const cast = (filter) => { const h = mundo.rayo({ x: 0, y: 2 }, { x: 20, y: 2 }, filter); say(h.pieza.id, h.distancia, h.normal.x); };
    cast(); cast({ salvo: near }); cast({ sensores: true });
    const ids = (zone) => say(mundo.enZona(zone).map((p) => p.id));
    ids({ x: 12.5, y: 2.5 }); ids({ x: 2, y: 2, radio: 2.1 }); ids({ x: 2, y: 2, ancho: 30, alto: 1, etiqueta: "caja" });
    say(mundo.rayo({ x: 0, y: 9 }, { x: 0, y: 9 }));)") ==
        "3 2.5 -1 | 2 10 -1 | 4 0.5 -1 | [2] | [1,3,4] | [3] | null");
}

TEST_CASE("a force lasts one step, and a piece with no body drifts and animates") {
  CHECK(scene(R"(const box = mundo.crear({ y: 9, escalaGravedad: 0 }); box.aplicarFuerza(120, 0);
    const sprite = pantalla.crear({ vx: 30 }); sprite.animar({ fotogramas: [4, 5, 6], fps: 2, bucle: false });
    pantalla.camara.seguir(box, { suavizado: 0, limites: { abajo: 5 } });
    await reloj.esperar(0.5); say(box.vx, sprite.x, sprite.fotograma);
    await reloj.esperar(5); say(sprite.fotograma, pantalla.camara.x, pantalla.camara.y);)") ==
        "2 15 5 | 6 11 11.8");
}

TEST_CASE("a body keeps standing while its floor, or its own shape, is rebuilt") {
  CHECK(scene(R"(const map = mundo.rejilla({ y: 1, celdas: [[1, 1, 1, 1]], solidas: true });
    const hero = mundo.crear({ x: 1, y: 1.6 }); await reloj.esperar(2);
    hero.alSeparar(() => say("left"));
    map.poner(3, 0, 0); mundo.enZona({ x: 0, y: 0 }); say(hero.enSuelo);
    hero.ancho = 1.1; say(hero.enSuelo);)") == "true | true");
}

TEST_CASE("a ray leaves a body of several parts without hitting it") {
  CHECK(scene(R"(const hero = mundo.crear({ forma: "capsula", ancho: 0.6, alto: 1.8, y: 1 });
    say(mundo.rayo(hero, { x: 0, y: -5 }).pieza);)") == "suelo");
}

TEST_CASE("a slow kinematic body keeps its pace") {
  CHECK(scene(R"(const wheel = mundo.crear({ cuerpo: "cinematico", y: 9, giro: 0.03 });
    await reloj.esperar(9); say(wheel.angulo * 10);)") == "2.7");
}
