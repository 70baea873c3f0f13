// `determinismo`

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  firstDifferentField,
  firstDifferentFrame,
} from "../../dist/node-harness/cross-check/diagnose.js";
import { fixture, greengames, makeGame, newFolder, root, writeFiles } from "./support.mjs";

const ONE = ["--semilla", 1, "--dificultad", "normal"];

test("one bit changed at frame 100 is caught, and traced to its frame and field", async () => {
  const env = { GREENGAMES_NATIVO: path.join(root, "build/native/greengames-core-perturbed") };
  const game = fixture("pelota");
  const { status, json, cwd } = await greengames(
    ["determinismo", game, ...ONE, "--motores", "node,nativo", "--json"],
    { env },
  );
  assert.deepEqual([status, json.diferencias], [1, 1]);
  const [{ diagnostico, fallos }] = json.corridas;
  assert.match(fallos[0], /cuadro 100: pieza 2 \(pelota\) vx [\d.]+ != [\d.]+/);
  const [ours, theirs] = new Int32Array(Float32Array.from(diagnostico.valores, Number).buffer);
  assert.equal(ours ^ theirs, 1);

  const replay = await greengames(["repetir", game, diagnostico.grabacion, "--json"], { cwd });
  assert.deepEqual(replay.json.partida, json.corridas[0].motores.node);
});

test("a match that is longer, or a field that one engine lacks, is a difference too", () => {
  assert.equal(firstDifferentFrame(["a"], ["a", "b"]), 1);
  assert.equal(firstDifferentFrame(["a", "b"], ["a"]), 1);
  assert.equal(firstDifferentFrame(["a"], ["a"]), null);
  const [a, b, c] = ["a", "b", "c"].map((name) => [name, "1"]);
  assert.deepEqual(firstDifferentField([a, b, c], [a, c]), { campo: "b", valores: ["1", null] });
  assert.deepEqual(firstDifferentField([a, c], [a, b, c]), { campo: "b", valores: [null, "1"] });
});

test("engines that agree on a fault have no difference, and still fail", async () => {
  const { status, json } = await greengames([
    "determinismo",
    makeGame({ script: "null.a;" }),
    ...ONE,
    "--motores",
    "node,nativo",
    "--json",
  ]);
  assert.deepEqual([status, json.diferencias, json.errores], [1, 0, 1]);
});

/** A copy of the package whose catalogue is one small game, with no native build. */
function smallPackage() {
  const home = newFolder();
  const copy = (from, to = from) =>
    cpSync(path.join(root, from), path.join(home, to), { recursive: true });
  for (const part of ["package.json", "schemas", "dist/node-harness", "dist/runtime"]) copy(part);
  copy("tests/fixtures/cli/pelota", "games/pelota");
  mkdirSync(path.join(home, "build"));
  for (const part of ["node_modules", "build/wasm"])
    symlinkSync(path.join(root, part), path.join(home, part));
  return { home, main: path.join(home, "dist/node-harness/main.js") };
}

test("the catalogue is held to its golden file, on Node and Chromium where nothing is native", async () => {
  const { home, main } = smallPackage();
  const onNode = (...words) =>
    greengames(["determinismo", "--motores", "node", ...words], { main });
  assert.equal((await onNode("--actualizar")).status, 0);

  const same = await greengames(["determinismo"], { main });
  assert.equal(same.status, 0, same.all);
  assert.match(same.stderr, /no hay compilacion nativa: se comparan node y chromium/);
  assert.match(
    same.stdout,
    /6 corridas en node, chromium; 0 diferencias\nIguales a la referencia del catalogo: 6 de 6/,
  );

  const manifest = JSON.parse(readFileSync(fixture("pelota/juego.json"), "utf8"));
  writeFiles(home, { "games/pelota/juego.json": { ...manifest, ajustes: { empuje: 4.5 } } });
  const changed = await onNode("--json");
  assert.deepEqual(
    [changed.status, changed.json.diferencias, changed.json.fueraDeReferencia],
    [1, 0, 2],
  );

  rmSync(path.join(home, "games/referencia.json"));
  assert.equal((await onNode(...ONE)).status, 1);
});
