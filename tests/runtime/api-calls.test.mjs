import assert from "node:assert/strict";
import { after, test } from "node:test";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { assertSame, RANDOM_CALLS as paquete, requestOf } from "./random-calls.mjs";

const seeds = Number(process.env.GREENGAMES_SEEDS ?? 30);

const pool = new EnginePool();
after(() => pool.close());

test(`random API calls give one match natively, in wasm and after restores`, async () => {
  let finished = 0;
  for (let semilla = 1; semilla <= seeds; semilla++) {
    const rebobinar = semilla % 4 === 0;
    const [expected, actual] = await Promise.all([
      pool.ask("nativo", { ...requestOf(semilla), rebobinar: !rebobinar }, { paquete }),
      pool.ask("node", { ...requestOf(semilla), rebobinar }, { paquete }),
    ]);
    assertSame(actual, expected, `seed ${semilla}`);
    assert.equal((rebobinar ? actual : expected).rebobinado, null, `seed ${semilla}`);
    const { resultado, puntaje, datos } = actual.partida;
    if (resultado !== "fin") continue;
    finished += 1;
    assert.ok(datos.fallidas > 50 && datos.fallidas < puntaje * 0.7, "both good and bad calls");
  }
  assert.ok(finished > seeds * 0.9, `only ${finished} matches reached their end`);
});
