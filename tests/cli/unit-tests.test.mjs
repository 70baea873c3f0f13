// `greengames/pruebas` and `greengames/registro`, as an author's own tests use them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { crearAzar } from "../../dist/node-harness/unit-tests/index.js";
import { bundleOf, loadEngine } from "../runtime/support.mjs";
import { makeGame, root } from "./support.mjs";

/** Runs in the room too. Its own draws choose the calls, so one difference changes all the rest. */
function draws(azar) {
  const attempt = (call) => {
    try {
      return call();
    } catch {
      return "refused";
    }
  };
  const list = () => Array.from({ length: azar.entero(0, 6) }, (_, index) => index);
  const bound = () => azar.elegir([0, 1, -3, 2.5, 2 ** 32, 2 ** 53 - 1, 1 - 2 ** 53, 2 ** 53, "1"]);
  const calls = [
    () => azar.numero(),
    () => azar.entero(bound(), bound()),
    () => azar.entre(bound(), bound()),
    () => azar.elegir(list()),
    () => azar.mezclar(list()),
    () => azar.suerte(azar.elegir([0, 0.3, 1, 1.5, Number.NaN])),
  ];
  return Array.from({ length: 1000 }, () => attempt(azar.elegir(calls)));
}

test("azar outside a match draws and refuses as it does inside one", async () => {
  const game = (await loadEngine()).abrir(bundleOf(`juego.anotar("draws", (${draws})(azar));`));
  for (const semilla of [0, 1, 77, 2 ** 32 - 1]) {
    const match = game.crearPartida({ semilla });
    assert.deepEqual(draws(crearAzar(semilla)), match.marcador().datos.draws);
    match.cerrar();
  }
  assert.throws(() => crearAzar(-1), /semilla/);
});

test("the manual's unit test passes under node:test, and fails at its line when it should", () => {
  const page = readFileSync(path.join(root, "docs/guides/unit-tests.md"), "utf8");
  const files = Object.fromEntries(
    [...page.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```/gms)].map(([, name, code]) => [name, code]),
  );
  const [, words] = /^node (.*)$/m.exec(page);
  const run = (changed) => {
    const cwd = makeGame({ files: { ...files, ...changed } });
    mkdirSync(path.join(cwd, "node_modules"));
    symlinkSync(root, path.join(cwd, "node_modules/greengames"), "junction");
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    return spawnSync(process.execPath, words.split(" "), { cwd, env, encoding: "utf8" });
  };
  const passed = run();
  assert.equal(passed.status, 0, passed.stdout + passed.stderr);
  assert.doesNotMatch(passed.stdout + passed.stderr, /DeprecationWarning/);
  const failed = run({
    "scripts/cards.json": "[1]",
    "scripts/old.cjs": 'module.exports = require("./cards.json").map(String);',
    "scripts/deck.ts": `import cards from "./cards.json"; import "./old.cjs";
      export const deal = (): number[] => [...new Set(cards).union(new Set())].map(() => azar.elegir([]));`,
  });
  assert.match(failed.stdout, /azar\.elegir.*deck\.ts:2/s);
});
