import assert from "node:assert/strict";
import { test } from "node:test";
import seedrandom from "seedrandom";
import { createNoise2D } from "simplex-noise";
import { loadGame } from "../../dist/node-harness/bundle/load-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { fixture, greengames, makeGame } from "./support.mjs";

const { paquete } = await loadGame(
  makeGame({ script: "while (juego.semilla === 13); juego.ganar();" }),
);

for (const name of ["node", "nativo", "chromium"]) {
  test(`${name}: the watchdog stops a silent match, and after that or a refusal the next one plays`, async (t) => {
    const [engine, other] = [new Engine(name), new Engine(name)];
    t.after(() => Promise.all([engine.close(), other.close()]));
    const outcome = async (on, request, options) =>
      (await on.ask({ tipo: "correr", ...request }, { paquete, ...options })).partida.resultado;
    assert.equal(await outcome(other, {}), "victoria");
    await assert.rejects(outcome(engine, { semilla: 13 }, { patienceSeconds: 0.01 }), {
      codigo: "VIGILANTE",
    });
    assert.equal(await outcome(engine, {}), "victoria");
    await assert.rejects(outcome(engine, { semilla: -1 }), {
      codigo: "PETICION_INVALIDA",
      status: 2,
    });
    assert.deepEqual(await Promise.all([outcome(engine, {}), outcome(other, {})]), [
      "victoria",
      "victoria",
    ]);
  });
}

test("an engine that crashes costs one match, and is replaced", async () => {
  const words = [
    "probar",
    makeGame(),
    "--motor",
    "nativo",
    "--dificultad",
    "facil",
    "--semillas",
    3,
    "--trabajadores",
    1,
    "--json",
  ];
  const { status, json } = await greengames(words, {
    env: { GREENGAMES_NATIVO: fixture("unsteady-core.mjs"), CRASH_AT_SEED: "2" },
  });
  assert.equal(status, 1);
  assert.deepEqual(
    json.corridas.map(({ partida }) => partida.error?.codigo),
    [undefined, "VIGILANTE", undefined],
  );
  assert.match(
    json.corridas[1].fallos[0],
    /el motor nativo se cayo: termino con estado 70: last words/,
  );
});

for (const [engine, variable] of [
  ["nativo", "GREENGAMES_NATIVO"],
  ["firefox", "GREENGAMES_FIREFOX"],
]) {
  test(`${engine}, asked for and not there, is a failure and not a skip`, async () => {
    const words = ["determinismo", makeGame(), "--motores", `node,${engine}`, "--json"];
    const { status, json } = await greengames(words, { env: { [variable]: fixture("nothing") } });
    assert.deepEqual([status, json.error.codigo], [1, "MOTOR_NO_DISPONIBLE"]);
    assert.match(json.error.mensaje, new RegExp(`el motor ${engine} no puede correr: ${variable}`));
  });
}

test("a game that imports two npm packages computes what Node does, on every engine", async () => {
  const engines = process.env.GREENGAMES_MOTORES ?? "todos";
  const words = [
    "determinismo",
    fixture("paquetes"),
    "--motores",
    engines,
    "--semilla",
    5,
    "--dificultad",
    "normal",
    "--json",
  ];
  const { status, json, all } = await greengames(words);
  assert.deepEqual([status, json.diferencias], [0, 0], all);
  const noise = createNoise2D(seedrandom("5"));
  const alturas = Array.from({ length: 30 }, (_, frame) => noise((frame + 1) / 7, 0.5));
  for (const match of Object.values(json.corridas[0].motores))
    assert.deepEqual(match.datos, { alturas });
});

test("the watchdog names the frame in which the match hung", async () => {
  // Rules 1 do not charge for walking a body's contacts.
  const script = `const floor = mundo.crear({ cuerpo: "fijo", ancho: 2000, y: -1 });
    for (let i = 0; i < 500; i++) mundo.crear({ x: i * 2 - 500 });
    reloj.despues(5, () => { while (!floor.enSuelo); });`;
  const game = makeGame({ script, manifest: { reglas: 1, limiteSegundos: 10 } });
  const { json } = await greengames(["correr", game, "--json"], {
    env: { GREENGAMES_VIGILANTE: "2" },
  });
  assert.deepEqual([json.error.codigo, json.error.cuadro], ["VIGILANTE", 300]);
});
