// ashdeck as a person plays it. Its bot goes straight to `juego.turnos`, and never touches a button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { cargarMotor } from "../../dist/runtime/host/node/index.js";
import { ASHDECK } from "./support.mjs";

const game = (await cargarMotor()).abrir((await bundleGame(ASHDECK)).paquete);

function play(semilla, gesture) {
  const match = game.crearPartida({ semilla });
  const hold = (player, frames = 1) => {
    for (let frame = 0; frame < frames; frame++) match.avanzar({ jugadores: [player] });
  };
  hold({}, 20);
  for (let turn = 0; turn < 8; turn++) {
    for (const slot of [4, 0, 2, 1, 3, "end"]) {
      for (const player of gesture(slot)) hold(player);
      hold({}, 20);
    }
  }
  const { resultado, puntaje, datos } = match.marcador();
  match.cerrar();
  return { resultado, puntaje, datos };
}

const key = (slot) => [{ acciones: [slot === "end" ? "terminar" : `carta${slot + 1}`] }, {}];
const tap = (slot) =>
  [true, false].map((mantenido) => ({
    puntero: { x: slot === "end" ? 874 : 214 + 128 * slot, y: 442, mantenido },
  }));

test("keys and taps on the same cards play the same whole match", () => {
  for (const seed of [1, 2, 7]) {
    const byKeys = play(seed, key);
    assert.match(byKeys.resultado, /victoria|derrota/);
    assert.ok(byKeys.puntaje > 20);
    assert.deepEqual(play(seed, tap), byKeys);
  }
});

test("a double click on the button ends one turn", () => {
  const twice = (slot) => (slot === "end" ? [...tap(slot), {}, {}, ...tap(slot)] : tap(slot));
  assert.deepEqual(play(1, twice), play(1, tap));
});

test("only ending turns loses", () => {
  const { resultado, puntaje, datos } = play(1, (slot) => (slot === "end" ? key(slot) : []));
  assert.deepEqual([resultado, puntaje, datos.vida], ["derrota", 0, 0]);
});
