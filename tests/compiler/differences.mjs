// Plays one script with the compiler off and with it eager, and says how the two differ.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import createPlayer from "../../build/wasm/player.mjs";
import { instantiate } from "../../dist/runtime/host/library/engine.js";
import { unwrap } from "../../dist/runtime/host/library/refusal.js";
import { bundleOf } from "../runtime/support.mjs";

const wasm = new WebAssembly.Module(
  readFileSync(new URL("../../build/wasm/player.wasm", import.meta.url)),
);

export async function engineIn(mode) {
  const engine = await instantiate(createPlayer, wasm, mode);
  const ask = (request) => unwrap(engine.atender(JSON.stringify(request)));
  return {
    ask,
    totals: () => ask({ tipo: "compilador" }),
    open(code, reglas) {
      const bundle = bundleOf(code, undefined, reglas ? { reglas } : {});
      ask({ tipo: "abrir", paquete: JSON.stringify(bundle) });
    },
  };
}

/** Compiled code may hold less than the interpreter, but what it makes it must let go. */
const LEAK = 128 / 65_536;

function outcomeOf(engine, request) {
  const { partida, registro, guion, rebobinado, medidas } = engine.ask({
    tipo: "correr",
    guion: true,
    ...request,
  });
  return { memory: medidas.usoMemoria, seen: { partida, registro, guion, rebobinado } };
}

/**
 * `difference` is null if they agree. The match is played twice, so that the second starts from a
 * state that is older than any of the compiled code.
 */
export function differenceOf({ off, on }, code, request, rules) {
  for (const engine of [off, on]) engine.open(code, rules);
  const expected = outcomeOf(off, request);
  const fault = expected.seen.partida.error?.codigo;
  if (fault === "SINTAXIS") return { difference: expected.seen.partida.error };
  for (let match = 1; match <= 2; match++) {
    const { seen, memory } = outcomeOf(on, request);
    if (!isDeepStrictEqual(seen, expected.seen) || memory > expected.memory + LEAK)
      return { difference: { match, seen, memory, expected } };
  }
  return { difference: null, fault };
}
