// A match whose inputs do not fit in format 1.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { verificar } from "../../dist/runtime/host/node/index.js";
import { bundleOf, loadEngine, root } from "./support.mjs";

const engine = await loadEngine();
const pool = new EnginePool();
after(() => pool.close());

const read = (file) => readFileSync(new URL(`tests/fuzz/seeds/${file}`, root), "utf8");
const small = JSON.parse(read("bundle/small.paquete.json"));
const plain = read("recording/random.grabacion.json");
const packed = read("recording/packed.grabacion.json");
const { ajustes } = JSON.parse(plain);
const edited = (changes) => JSON.stringify({ ...JSON.parse(packed), ...changes });

test("four restless players and the wall clock are saved, and verify anywhere", async () => {
  const axes = [..."abcdefgh"];
  const bot = `const hands = [1, 2, 3, 4].map((seat) => bot.jugador(seat));
    bot.alCuadro(() => {
      const swing = reloj.cuadro % 2 ? -1 : -0.9;
      for (const hand of hands) {
        hand.apuntar({ x: 30000 * swing, y: 20000 * swing }, swing === -1);
        for (const axis of ${JSON.stringify(axes)}) hand.eje(axis, swing);
      }
    });`;
  const paquete = bundleOf("", bot, {
    controles: Object.fromEntries(axes.map((name) => [name, { eje: {} }])),
    jugadores: 4,
    reloj: "real",
    limiteSegundos: 950,
  });
  const request = { tipo: "correr", bot: true, grabar: true };
  const { partida, grabacion } = await pool.ask("nativo", request, { paquete });
  assert.equal(JSON.parse(grabacion).formato, 2);
  const verdict = await verificar(paquete, grabacion.padEnd(17 * 2 ** 20));
  assert.deepEqual([verdict.valida, verdict.partida], [true, partida]);
});

test("the sample of format 2 is the match of its twin in format 1, however it is sought", () => {
  const game = engine.abrir(small);
  assert.equal(game.verificar(packed, { ajustes }).valida, true);
  const match = game.crearPartida({ grabacion: packed });
  match.avanzarHasta(20);
  const early = match.instantanea();
  match.avanzarHasta(70);
  const late = match.instantanea();
  for (const moment of [early, late]) {
    match.restaurar(moment);
    match.avanzarHasta(Infinity);
    assert.equal(match.grabacion(), plain);
    match.restaurar(early);
  }
});

test("packed inputs play on a version of the game that has lost controls", () => {
  const game = engine.abrir({ ...small, manifiesto: { ...small.manifiesto, controles: {} } });
  const [first, second] = [plain, packed].map((grabacion) => {
    const match = game.crearPartida({ grabacion, otraVersion: true });
    match.avanzar();
    return match.campos().filter(([name]) => name.includes("puntero"));
  });
  assert.ok(first.length > 0);
  assert.deepEqual(second, first);
});

test("damaged packed inputs are refused with their place", () => {
  const game = engine.abrir(small);
  const { entradas, canales } = JSON.parse(packed);
  for (const [changes, message] of [
    [{ entradas: `${entradas}g` }, /"entradas" no se puede leer despues del cuadro \d\d/],
    [{ entradas: "B!" }, /despues del cuadro 0/],
    [{ entradas: "BCgQ" }, /despues del cuadro 0/],
    [{ entradas: "_".repeat(20) }, /despues del cuadro 0/],
    [{ entradas: "__BA" }, /despues del final/],
    [{ entradas: {} }, /debe ser un texto/],
    [{ canales: [...canales, "9.letra"] }, /no es un control/],
    [{ canales: Array(1025).fill("jugada") }, /mas de 1024 canales/],
  ]) {
    const verdict = game.verificar(edited(changes), { ajustes });
    assert.equal(verdict.codigo, "GRABACION_ILEGIBLE");
    assert.match(verdict.mensaje, message);
  }
});
