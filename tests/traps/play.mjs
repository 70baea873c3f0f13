// Plays the games of tests/fixtures/traps on the engines, and in plain Node as a reference.

import assert from "node:assert/strict";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { ENGINE_NAMES } from "../../dist/node-harness/engines/registry.js";

/** All six, unless GREENGAMES_MOTORES names fewer for a quick run. */
const ENGINES = process.env.GREENGAMES_MOTORES?.split(",") ?? ENGINE_NAMES;

const pool = new EnginePool();
after(() => pool.close());

const bundles = new Map();

async function bundleOf(name) {
  if (!bundles.has(name)) {
    const folder = fileURLToPath(new URL(`../fixtures/traps/${name}`, import.meta.url));
    bundles.set(name, (await bundleGame(folder)).paquete);
  }
  return bundles.get(name);
}

export async function playOn(engine, name, semilla = 1) {
  const options = { paquete: await bundleOf(name), patienceSeconds: 120 };
  const { partida, medidas } = await pool.ask(engine, { tipo: "correr", semilla }, options);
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
