import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { ENGINE_NAMES } from "../../dist/node-harness/engines/registry.js";
import { games } from "./corpus.mjs";

/** All six, unless GREENGAMES_MOTORES names fewer for a quick run. */
const ENGINES = process.env.GREENGAMES_MOTORES?.split(",") ?? ENGINE_NAMES;

for (const name of ENGINES) {
  test(`every released recording verifies on ${name}, in as many operations`, async (t) => {
    const engine = new Engine(name);
    t.after(() => engine.close());
    let replayed = 0;
    for (const game of games) {
      for (const match of game.matches) {
        const replay = (operaciones) =>
          engine.ask(
            {
              tipo: "repetir",
              grabacion: match.recording,
              ajustes: JSON.parse(match.recording).ajustes,
              presupuesto: { operaciones },
            },
            { paquete: game.bundle },
          );
        const { valida, mensaje } = await replay(match.operations);
        assert.ok(valida, `${match.name}: ${mensaje}`);
        if (match.operations > 0) {
          const { codigo } = await replay(match.operations - 1);
          assert.equal(codigo, "PRESUPUESTO_AGOTADO", `${match.name} takes fewer operations`);
        }
        replayed += 1;
      }
    }
    assert.equal(replayed, 75);
  });
}

test("released sources give the identity and the code that they gave", async () => {
  const withSources = games.filter(({ sources }) => sources);
  for (const { name, sources, bundle } of withSources) {
    const { paquete } = await bundleGame(sources);
    const released = JSON.parse(bundle);
    assert.equal(paquete.identidad, released.identidad, name);
    assert.equal(paquete.juego.codigo, released.juego.codigo, name);
    assert.deepEqual(paquete.manifiesto, released.manifiesto, name);
  }
  assert.equal(withSources.length, 23);
});
