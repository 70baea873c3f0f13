// Plays a few lines of script natively and in wasm, going back and forth, and gives what they log.

import assert from "node:assert/strict";
import { after } from "node:test";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { bundleOf } from "./support.mjs";

const pool = new EnginePool();
after(() => pool.close());

const code = (script) =>
  script && `const log = (...values) => console.log(JSON.stringify(values));\nawait (${script})();`;

/** `script` and `bot` are functions, which reach the room as text. `log` is theirs to call. */
export async function play(script, { bot, seconds = 3, prelude = "", tables, ...request } = {}) {
  const manifest = { limiteSegundos: seconds, jugadores: 3 };
  const paquete = { ...bundleOf(prelude + code(script), code(bot), manifest), ...tables };
  const ask = (engine, more) =>
    pool.ask(
      engine,
      { tipo: "correr", bot: Boolean(bot), campos: true, grabar: true, ...request, ...more },
      { paquete },
    );
  const [native, wasm] = await Promise.all([
    ask("nativo", { rebobinar: seconds <= 3 }),
    ask("node"),
  ]);
  assert.deepEqual(wasm.partida, native.partida);
  assert.equal(native.rebobinado ?? null, null);
  return { ...wasm, paquete, logged: wasm.registro.map((line) => JSON.parse(line.texto)) };
}

/** The values of each call to `log`, in a match that must not fault. */
export async function logOf(script, options) {
  const { partida, falloDelBot, logged } = await play(script, options);
  assert.equal(partida.error ?? falloDelBot ?? null, null);
  return logged;
}

/** The `motivo` of the fault that a script ends in. */
export async function slipOf(script, options) {
  return (await play(script, options)).partida.error?.motivo;
}

export function assertNear(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}
