// What is read at the end of a frame is skipped only where it could not have changed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf, loadEngine } from "./support.mjs";

const engine = await loadEngine();

/** What a bot reads of a watch and of a view, in each frame. */
function readings(reglas, setUp, expression) {
  const script = `let n = 0; ${setUp};
    juego.vigilar("it", () => ${expression});
    juego.turnos({ acciones: () => [0], etiqueta: String, jugar() { n++; }, vista: () => ${expression} });`;
  const bot = `reloj.cada(0, () => console.log(JSON.stringify([bot.leer("it"), bot.vista()])));
    await reloj.esperar(0.2);
    await bot.jugar(0);`;
  const game = engine.abrir(bundleOf(script, bot, { reglas }));
  const match = game.crearPartida({ bot: true });
  match.avanzarHasta(40);
  assert.deepEqual([match.marcador().error, match.falloDelBot()], [undefined, null]);
  const lines = match.registro().map(({ texto }) => texto);
  match.cerrar();
  game.cerrar();
  return lines;
}

const BALL = `const ball = mundo.crear({ cuerpo: "dinamico" })`;
const CAUSES = {
  "a move": ["", "n"],
  "a timer": ["reloj.cada(0.1, () => n++)", "n"],
  "a promise": ["reloj.esperar(0.1).then(() => n++)", "n"],
  "a contact": [`${BALL}; mundo.crear({ y: -1.2, cuerpo: "fijo" }).alTocar(() => n++)`, "n"],
  "the clock": ["", "reloj.cuadro"],
  "the date": ["const first = Date.now()", "Date.now() - first"],
  chance: ["", "Math.random()"],
  "a body": [BALL, "ball.y"],
  "a drift": ["const cloud = pantalla.crear({ vx: 1 })", "cloud.x"],
  "the clock, once a timer says so": [
    "reloj.despues(0.3, () => n = 9)",
    "n > 5 ? reloj.cuadro : 0",
  ],
};

for (const [cause, [setUp, expression]] of Object.entries(CAUSES)) {
  test(`a value that changes by ${cause} reads as it does when it is read in every frame`, () => {
    const always = readings(2, setUp, expression);
    assert.ok(new Set(always).size > 1);
    assert.deepEqual(readings(3, setUp, expression), always);
  });
}

test("only the newest rules skip a frame in which nothing else ran", () => {
  const [before, now] = [2, 3].map((reglas) => new Set(readings(reglas, "", "++n")).size);
  assert.deepEqual([before, now], [39, 2]);
});
