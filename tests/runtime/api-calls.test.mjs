import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { bundleOf } from "./support.mjs";

const paquete = bundleOf(readFileSync(new URL("api-calls.js", import.meta.url), "utf8"));
const seeds = Number(process.env.GREENGAMES_SEEDS ?? 40);

test("random sequences of API calls give the same match natively, in wasm and after restores", async (t) => {
  const native = new Engine("nativo");
  const wasm = new Engine("node");
  t.after(() => Promise.all([native.close(), wasm.close()]));
  let finished = 0;
  for (let semilla = 1; semilla <= seeds; semilla++) {
    const request = { tipo: "correr", semilla, azar: semilla, huellas: true, campos: true };
    const rebobinar = semilla % 4 === 0;
    const [expected, actual] = await Promise.all([
      native.ask({ ...request, rebobinar: !rebobinar }, { paquete }),
      wasm.ask({ ...request, rebobinar }, { paquete }),
    ]);
    for (const key of ["campos", "huellas", "partida"]) {
      assert.deepEqual(actual[key], expected[key], `seed ${semilla}: ${key}`);
    }
    assert.equal((rebobinar ? actual : expected).rebobinado, null, `seed ${semilla}`);
    const { resultado, puntaje, datos } = actual.partida;
    if (resultado !== "fin") continue;
    finished += 1;
    assert.ok(datos.fallidas > 50 && datos.fallidas < puntaje * 0.7, "both good and bad calls");
  }
  assert.ok(finished > seeds * 0.9, `only ${finished} matches reached their end`);
});
