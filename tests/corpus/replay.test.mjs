import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { ENGINE_NAMES } from "../../dist/node-harness/engines/registry.js";
import { editionOf } from "../../dist/runtime/host/contract/editions.js";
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
        const { ajustes } = JSON.parse(match.recording);
        const request = { tipo: "repetir", grabacion: match.recording, ajustes, contar: true };
        const verdict = await engine.ask(request, { paquete: game.bundle });
        assert.ok(verdict.valida, `${match.name}: ${verdict.mensaje}`);
        assert.equal(verdict.operaciones, match.operations, `the operations of ${match.name}`);
        replayed += 1;
      }
    }
    assert.equal(replayed, 75 + 151);
  });
}

test("released sources give the identity, the code and the tables that they gave", async () => {
  const withSources = games.filter(({ sources }) => sources);
  for (const { name, sources, bundle } of withSources) {
    const released = JSON.parse(bundle);
    const { paquete } = await bundleGame(sources, { edition: editionOf(released.manifiesto) });
    assert.equal(paquete.identidad, released.identidad, name);
    assert.equal(paquete.juego.codigo, released.juego.codigo, name);
    const stored = JSON.parse(JSON.stringify(paquete));
    for (const table of ["manifiesto", "fuentes", "animaciones", "losetas"])
      assert.deepEqual(stored[table], released[table], `${table} of ${name}`);
  }
  assert.equal(withSources.length, 23 + 49);
});
