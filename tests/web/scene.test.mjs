// The page's model of a scene, fed by the real core.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf, loadEngine } from "../runtime/support.mjs";
import { importSource } from "./support.mjs";

const { Scene, sees } = await importSource("runtime/host/library/scene.ts");
const { buttonsOf } = await importSource("runtime/host/library/scene-buttons.ts");
const { ghostPieces } = await importSource("web/draw/ghost.ts");
const engine = await loadEngine();
const JUMP = { jugadores: [{ acciones: ["saltar"] }] };

function watch(script, options) {
  const match = engine.abrir(bundleOf(script)).crearPartida(options);
  const scene = new Scene();
  const show = (corrected) => scene.apply(match.cambios(), corrected);
  const step = (input) => {
    match.avanzar(input);
    show();
  };
  show();
  return { match, scene, show, step };
}

const rounded = (value) => Number(value.toFixed(3));

function shownX(scene, motion, behind = 0) {
  scene.motions.show(behind);
  return rounded(motion.shownX);
}

test("motion is interpolated the short way round, but not across a cut, a stop or a seek", () => {
  const { match, scene, show, step } = watch(`
    const p = mundo.crear({ cuerpo: "ninguno", angulo: 3, suave: true });
    juego.alCuadro(() => {
      if (reloj.cuadro === 4) return;
      p.suave = pantalla.camara.suave = reloj.cuadro !== 2;
      pantalla.camara.x = p.x += 2;
      p.angulo = reloj.cuadro === 1 ? -3 : 0;
    });`);
  const piece = scene.pieces.get(1);
  const halfway = () => [
    shownX(scene, piece, 0.5),
    shownX(scene, scene.cameraOf(1), 0.5),
    rounded(Math.cos(piece.shownAngle)),
  ];
  const seen = [1, 2, 3, 4].map(() => {
    step();
    return halfway();
  });
  assert.deepEqual(seen, [
    [1, 1, -1],
    [4, 4, 1],
    [5, 5, 1],
    [6, 6, 1],
  ]);
  match.avanzarHasta(14);
  show();
  assert.deepEqual(halfway(), [26, 26, 1]);
});

const RUNNER = `
  const p = mundo.crear({ cuerpo: "ninguno", vx: 6 });
  juego.alCuadro(() => {
    if (entrada.pulsada("saltar")) p.vx = -6;
    if (reloj.cuadro === 3 && entrada.mantenida("saltar")) mundo.crear({ cuerpo: "ninguno", x: 2 });
    if (reloj.cuadro === 4 && !entrada.mantenida("saltar")) mundo.crear({ cuerpo: "ninguno", x: 1 });
  });`;

for (const ahead of [0, 1]) {
  test(`a correction ${ahead} frames on is shown gliding, and a reborn id is not`, () => {
    const { match, scene, show, step } = watch(RUNNER);
    const start = match.instantanea();
    for (let frame = 0; frame < 5; frame++) step();
    match.restaurar(start);
    for (let frame = 0; frame < 5 + ahead; frame++) match.avanzar(JUMP);
    show(true);
    const piece = scene.pieces.get(1);
    assert.equal(rounded(piece.x), rounded(match.escena().piezas[0].x));
    assert.ok(piece.x < -0.2);
    assert.equal(shownX(scene, piece), rounded(0.5 + 0.1 * ahead));
    assert.equal(shownX(scene, scene.pieces.get(2)), 2);
    assert.ok(scene.motions.glide(0.05, 40));
    assert.ok(shownX(scene, piece) > piece.x + 0.1 && piece.shownX < 0.3);
    for (let times = 0; times < 20; times++) scene.motions.glide(0.05, 40);
    assert.deepEqual(
      [scene.motions.glide(0.05, 40), shownX(scene, piece)],
      [false, rounded(piece.x)],
    );
  });
}

test("a seat gets its camera, its pieces and its buttons, in its language", () => {
  const { scene } = watch(`
    pantalla.camaraDe(2).x = 7;
    const mano = pantalla.panel({ x: 100, y: 50, escala: 2, visiblePara: [2] });
    pantalla.boton({ padre: mano, x: 10, ancho: 20, alto: 10, anclaX: 0, texto: { es: "Robar", en: "Draw" } });
    pantalla.boton({ nombre: "salir", activo: false });
    pantalla.crear({});`);
  assert.deepEqual(
    [0, 1, 2].map((seat) => scene.cameraOf(seat).x),
    [0, 0, 7],
  );
  const seen = (seat) => [...scene.pieces.values()].filter((piece) => sees(seat, piece)).length;
  assert.deepEqual([0, 1, 2].map(seen), [2, 2, 4]);
  assert.deepEqual(buttonsOf(scene, 1, ["es"]), []);
  assert.deepEqual(buttonsOf(scene, 2, ["en-GB"]), [
    { id: 2, x: 140, y: 50, angulo: 0, ancho: 40, alto: 20, etiqueta: "Draw" },
  ]);
});

test("a button that its mask hides is not offered", () => {
  const { scene } = watch(`
    const mascara = pantalla.crear({ x: 100, y: 0, ancho: 50, alto: 100, anclaY: 0, visible: false });
    for (const y of [-10, 10, 90, 110]) pantalla.boton({ x: 100, y, mascara });`);
  assert.deepEqual(
    buttonsOf(scene, 1, []).map(({ y }) => y),
    [10, 90],
  );
});

test("one device shows the mover's view, and nobody's between the turns of several people", () => {
  const shown = (jugadores) => {
    const { scene, step } = watch(
      `juego.turnos({ turno: () => (reloj.cuadro === 1 ? entrada.jugadores.length : null),
        acciones: () => [], etiqueta: () => "a", jugar() {}, vista: () => 0 });`,
      { jugadores },
    );
    return [1, 2].map(() => {
      step();
      return scene.sharedSeat;
    });
  };
  assert.deepEqual(
    [shown(2), shown(1)],
    [
      [2, 0],
      [1, 1],
    ],
  );
});

test("a ghost is the pieces so called, or else the one followed, or else the bodies that strayed", () => {
  const ghostOf = (line) => {
    const script = `const [a, b, c] = [0, 3, 6].map((x) => mundo.crear({ x }));
      mundo.crear({ padre: b }); ${line};
      juego.alCuadro(() => { if (entrada.pulsada("saltar")) c.x++; });`;
    const [live, ghost] = [watch(script), watch(script)];
    live.step();
    ghost.step(JUMP);
    return [...ghostPieces(ghost.scene, live.scene)].map(({ id }) => id);
  };
  assert.deepEqual(ghostOf('a.etiquetas = ["fantasma"]; b.nombre = "jugador"'), [1]);
  assert.deepEqual(ghostOf('b.nombre = "jugador"; pantalla.camara.seguir(a)'), [2, 4]);
  assert.deepEqual(ghostOf("pantalla.camara.seguir(a)"), [1]);
  assert.deepEqual(ghostOf(""), [3]);
});
