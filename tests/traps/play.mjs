// Plays the games of tests/fixtures/traps on the engines, and in plain Node as a reference.

import assert from "node:assert/strict";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { ENGINE_NAMES } from "../../dist/node-harness/engines/registry.js";

/** All six, unless GREENGAMES_MOTORES names fewer for a quick run. */
export const ENGINES = process.env.GREENGAMES_MOTORES?.split(",") ?? ENGINE_NAMES;

const pool = new EnginePool();
after(() => pool.close());

const bundles = new Map();

/** A trap is a game's folder. On rules 1, which leave much work uncharged, it is its own control. */
export const uncharged = (folder) => `${folder} on rules 1`;

export async function bundleOf(name) {
  const [folder, edition] = name.split(" on rules ");
  if (!bundles.has(name)) {
    const path = fileURLToPath(new URL(`../fixtures/traps/${folder}`, import.meta.url));
    bundles.set(name, (await bundleGame(path, { edition: edition && Number(edition) })).paquete);
  }
  return bundles.get(name);
}

/** The engines that cost little: one with pointers of each width. */
export const QUICK = ["nativo", "node"];

export const ask = (engine, request, paquete) =>
  pool.ask(engine, request, { paquete, patienceSeconds: 120 });

export async function runOn(engine, name, semilla) {
  return ask(engine, { tipo: "correr", semilla }, await bundleOf(name));
}

export async function playOn(engine, name, semilla = 1) {
  const { partida, medidas } = await runOn(engine, name, semilla);
  return { ...partida, operations: medidas.usoOperaciones };
}

/** The match, after checking that the engines agree on it, down to the operations that it took. */
export async function playEverywhere(name, semilla = 1, engines = ENGINES) {
  const [first, ...others] = engines;
  const match = await playOn(first, name, semilla);
  for (const engine of others) {
    const other = await playOn(engine, name, semilla);
    assert.deepEqual({ engine, ...other }, { engine, ...match });
  }
  return match;
}

/** Plays the cases that a game chooses by seed, of which it must have exactly `count`. */
export async function* casesOf(game, count) {
  for (let seed = 0; seed < count; seed++) {
    const match = await playOn("nativo", game, seed);
    assert.equal(typeof match.datos.name, "string", `${game} has no case ${seed}`);
    yield { seed, name: match.datos.name, match };
  }
  assert.equal((await playOn("nativo", game, count)).datos.name, null, `${game} has more cases`);
}

/** What a game that must not fault published. */
export async function publishedEverywhere(name, semilla = 1, engines = ENGINES) {
  const match = await playEverywhere(name, semilla, engines);
  assert.equal(match.resultado, "fin", JSON.stringify(match.error));
  return match.datos;
}

/** What the same code publishes when Node's own engine runs it. */
export async function publishedByNode(name, semilla = 1) {
  const { juego } = await bundleOf(name);
  const published = {};
  await new Promise((terminar) => {
    const anotar = (key, value) => Reflect.set(published, key, value);
    runInContext(
      `"use strict";${juego.codigo}`,
      createContext({ juego: { semilla, anotar, terminar } }),
    );
  });
  return JSON.parse(JSON.stringify(published));
}
