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
const env = { GREENGAMES_NATIVO: path.join(root, "build/native/greengames-core-perturbed") };

test("one bit changed at frame 100 is caught, and traced to its frame and field", async () => {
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

/** `determinismo` on a game whose native match calls `perturbar` in frame 100. */
const perturbed = (script, ...words) =>
  greengames(
    [
      "determinismo",
      makeGame({ script, bot: "bot.alCuadro(() => {});", manifest: { limiteSegundos: 5 } }),
      ...[...ONE, "--motores", "node,nativo", ...words],
    ],
    { env },
  );

const CREEPS = `const state = { creeps: [1, 2, 3, 4, 5].map((n) => ({ health: 10 * n })) };
  Object.assign(globalThis, { perturbar: () => void state.creeps[3].health++ });`;

test("a variable that never moves a piece is caught and named, also in a stored report", async () => {
  const { status, json, stdout } = await perturbed(CREEPS, "--json");
  assert.deepEqual([status, json.diferencias], [1, 1]);
  const [{ diagnostico, motores, guiones }] = json.corridas;
  assert.deepEqual(motores.node, motores.nativo);
  assert.equal(guiones.node.operaciones, guiones.nativo.operaciones);
  const { cuadro, campo, variable, valores } = diagnostico;
  const name = "state.creeps[3].health";
  assert.deepEqual([cuadro, campo, variable, valores], [100, name, name, ["40", "41"]]);

  const cwd = writeFiles(newFolder(), { "informe.json": stdout });
  const merged = await greengames(["unir", "informe.json"], { cwd });
  assert.match(merged.stdout, /igual +OTRA\n.*cuadro 100: state\.creeps\[3\]\.health 40 != 41\n/);
});

test("the variable is named at its own frame, before the piece that it later moves", async () => {
  const { json } = await perturbed(
    `${CREEPS} reloj.despues(4, () => mundo.crear({ x: state.creeps[3].health }));`,
    "--json",
  );
  const { cuadro, campo } = json.corridas[0].diagnostico;
  assert.deepEqual([cuadro, campo], [100, "state.creeps[3].health"]);
});

test("one operation too many is a difference", async () => {
  const { status, stdout } = await perturbed(
    "Object.assign(globalThis, { perturbar: () => true });",
  );
  const [, ours, theirs] = stdout.match(/cuadro 100: operaciones (\d+) != (\d+)/);
  assert.deepEqual([status, theirs - ours], [1, 1]);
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
