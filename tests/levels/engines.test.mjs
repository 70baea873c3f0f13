import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { METHODS } from "../../dist/runtime/host/contract/levels.js";

const engines = ["nativo", "node"].map((name) => new Engine(name, { tools: true }));
after(() => Promise.all(engines.map((engine) => engine.close())));

async function onBoth(receta, more) {
  const request = { tipo: "niveles", accion: "generar", receta, sinRobustez: true, ...more };
  const [native, wasm] = await Promise.all(engines.map((engine) => engine.ask(request)));
  assert.deepEqual(wasm, native, JSON.stringify(receta));
  return native.nivel;
}

for (const metodo of METHODS) {
  test(`${metodo} gives the same levels natively and in wasm`, async () => {
    for (const semilla of [0, 7, 2 ** 32 - 1]) {
      await onBoth({ metodo, semilla, ancho: 100, alto: 18 });
      await onBoth({ metodo, semilla, ancho: 30, alto: 24, fondo: 20 });
    }
  });
}

test("the genetic search and the robustness trials agree too", async () => {
  const genetico = { poblacion: 6, generaciones: 2 };
  const recipe = { metodo: "pf-astar", semilla: 1, ancho: 30, alto: 30, fondo: 30 };
  await onBoth(recipe, { genetico, sinRobustez: false });
});

// Recorded matches hold these levels. If this fails, do not renew the digest: give the change a new
// generator version and keep the old behaviour for version 1.
test("version 1 of the generator gives the side views that it always has", async () => {
  const digest = createHash("sha256");
  for (const metodo of METHODS) {
    const recipe = { metodo, semilla: 3, ancho: 120, alto: 20, peligro: 0.6 };
    const { capas, plataformas, obstaculos, testigo } = await onBoth(recipe);
    digest.update(JSON.stringify([capas, plataformas, obstaculos, testigo]));
  }
  assert.equal(digest.digest("hex").slice(0, 16), "59598e8e155e531b");
});
