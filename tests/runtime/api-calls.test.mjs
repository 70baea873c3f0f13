import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { ENGINE_NAMES } from "../../dist/node-harness/engines/registry.js";
import { bundleOf } from "./support.mjs";

const script = readFileSync(new URL("api-calls.js", import.meta.url), "utf8");
const seeds = Number(process.env.GREENGAMES_SEEDS ?? 30);
const engines = process.env.GREENGAMES_MOTORES?.split(",") ?? ENGINE_NAMES;

const pool = new EnginePool();
after(() => pool.close());

const paquete = {
  ...bundleOf(script),
  fuentes: { "": { letras: [32, 97], normal: [250, 500], negrita: [250, 600] } },
  animaciones: { "a.json#a": { fotogramas: [1, 2], ms: [30, 70], bucle: true } },
};
const requestOf = (semilla) => ({
  tipo: "correr",
  semilla,
  azar: semilla,
  huellas: true,
  campos: true,
});

function assertSame(actual, expected, what) {
  for (const key of ["campos", "huellas", "partida"]) {
    assert.deepEqual(actual[key], expected[key], `${what}: ${key}`);
  }
}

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

test("every engine gives the same matches of random calls", async () => {
  for (const semilla of [101, 102, 103]) {
    const expected = await pool.ask("nativo", requestOf(semilla), { paquete });
    for (const engine of engines) {
      assertSame(await pool.ask(engine, requestOf(semilla), { paquete }), expected, engine);
    }
  }
});
