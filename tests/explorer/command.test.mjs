import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { loadGame } from "../../dist/node-harness/bundle/load-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { fixture, greengames, makeGame, newFolder, writeFiles } from "../cli/support.mjs";
import { controls, explore, testGame, verifyAll } from "./support.mjs";

test("a seed gives the same result on every engine, whatever the slices and the memory", async (t) => {
  const { paquete } = await loadGame("patio-de-monedas");
  async function found(name, options) {
    const engine = new Engine(name, { tools: true });
    t.after(() => engine.close());
    const slice = { tipo: "explorar", ms: options.ms };
    let answer = await engine.ask(
      { ...slice, cuadros: 12_000, semilla: 3, ...options },
      { paquete },
    );
    while (!answer.terminada) answer = await engine.ask({ ...slice, seguir: true });
    return answer;
  }
  const whole = await found("nativo", {});
  assert.equal(whole.cuadros, 12_000);
  assert.deepEqual(await found("node", { ms: 20 }), whole);
  assert.deepEqual(await found("nativo", { memoria: 1_000_000 }), whole);
});

/** Nothing that the search can read tells how near the win is: it is inside a generator. */
const BLIND = {
  manifest: { ...controls("a", "b"), limiteSegundos: 60 },
  script: `const lamp = pantalla.crear({ x: 5, y: 5 });
    function* safe() {
      const code = Array.from({ length: 60 }, () => azar.elegir(["a", "b"]));
      for (let right = 0; right < code.length; ) {
        lamp.capa = right;
        const key = yield;
        right = key === code[right] ? right + 1 : 0;
      }
      juego.ganar();
    }
    const dial = safe();
    dial.next();
    juego.alCuadro(() => ["a", "b"].forEach((key) => entrada.pulsada(key) && dial.next(key)));`,
};
const withHints = (hints) => makeGame({ ...BLIND, files: { "pruebas/pistas.ts": hints } });
const LAYER = "pantalla.piezas()[0].capa";

test("a measure of progress leads to a win that is otherwise not found", async () => {
  const words = ["--cuadros", 150_000, "--hasta-ganar", "--json"];
  const plain = makeGame(BLIND);
  assert.equal((await explore(plain, ...words)).json.victoria, null);
  const hinted = await explore(withHints(`export const progreso = () => ${LAYER};`), ...words);
  assert.ok(hinted.json.victoria);
  // The hints are no part of the game, so the recording holds without them.
  await verifyAll(plain, hinted);
});

test("a condition that stops holding is a fault", async () => {
  const game = withHints(
    `export const siempre = { "<b>poco</b>": () => ${LAYER} < 3, otra: () => true };`,
  );
  const result = await explore(game, "--cuadros", 3000, "--json");
  assert.equal(result.status, 1);
  assert.deepEqual(
    result.json.fallos.map(({ codigo, valores }) => [codigo, valores.condicion]),
    [["CONDICION", "<b>poco</b>"]],
  );
  const page = result.read(result.json.pagina);
  assert.doesNotMatch(page, /<b>|class="card win"/);
  assert.match(page, /stopped holding.*condicion=%3Cb%3Epoco.*Where the search went/s);
  await verifyAll(game, result);
});

test("a condition may remember the frame before, though the search jumps", async () => {
  // Both keys may go down in one frame.
  const game = withHints(`let last = 0;
    export const siempre = { suave: () => -last + (last = ${LAYER}) <= 2 };`);
  assert.deepEqual((await explore(game, "--cuadros", 5000, "--json")).json.fallos, []);
});

test("wrong hints are refused with their place", async () => {
  for (const [hints, message] of [
    ["export const progreso = (", /pistas\.ts:1:\d+/],
    ["export const otra = 1;", /pistas\.ts debe exportar progreso, siempre o ambos/],
    ["export const progreso = () => NaN;", /"progreso\(\)" debe ser/],
    ["export const siempre = { vivo: () => {} };", /"vivo" debe ser/],
    ["\nexport function progreso() { juego.ganar(); return 1; }", /pistas\.ts:2:\d+/],
  ]) {
    const { status, stderr } = await explore(withHints(hints), "--cuadros", 2000);
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  }
});

test("the fragments of a sweep join into one report, with JUnit", async () => {
  const script =
    "juego.alCuadro(() => { if (juego.semilla === 2) throw new Error('two'); if (juego.semilla === 1) juego.ganar(); });";
  const game = makeGame({ script });
  const folder = newFolder();
  for (const part of [1, 2]) {
    const words = ["--semillas", 3, "--cuadros", 500, "--fragmento", `${part}/2`, "--json"];
    writeFiles(folder, { [`${part}.json`]: (await explore(game, ...words)).stdout });
  }
  const joined = await greengames(["unir", "2.json", "1.json", "--junit", "a.xml", "--json"], {
    cwd: folder,
  });
  const { semillas, victorias, conFallos, corridas } = joined.json;
  assert.deepEqual([joined.status, semillas, victorias, conFallos], [1, 3, 1, 1]);
  assert.deepEqual(
    corridas.map(({ ok }) => ok),
    [true, false, true],
  );
  assert.match(readFileSync(path.join(folder, "a.xml"), "utf8"), /tests="3" failures="1"/);
});

test("after Ctrl-C it reports what it has", async () => {
  // The first seed is won, and the second has no end.
  const script =
    "if (juego.semilla === 1) juego.alCuadro(() => reloj.cuadro === 600 && juego.ganar());";
  const game = makeGame({ script, manifest: { limiteSegundos: 60 } });
  const words = ["--semillas", 2, "--cuadros", 1e9, "--hasta-ganar", "--motor", "nativo"];
  const env = { GREENGAMES_NATIVO: fixture("interrupting-core.mjs"), INTERRUPT_AT_SEED: "2" };
  const { status, stdout, stderr } = await greengames(
    ["explorar", game, ...words, "--trabajadores", 1],
    { env, alone: true },
  );
  assert.equal(status, 130);
  assert.match(stdout, /semilla 1: .*\n +victoria/);
  assert.match(stdout, /semilla 2: /);
  assert.match(stdout, /Resumen parcial/);
  assert.match(stderr, /interrumpido/);
});

test("it overwrites no file of another kind", async () => {
  const folder = writeFiles(newFolder(), { "crates-normal-1.html": "<p>mine</p>" });
  const { status, stderr } = await explore(testGame("crates"), "--salida", folder);
  assert.equal(status, 2);
  assert.match(stderr, /crates-normal-1\.html/);
});

test("a new search removes the recordings of that seed's last one, and no others", async () => {
  const game = makeGame({ script: 'reloj.despues(1, () => { throw new Error("roto"); });' });
  const folder = newFolder();
  const search = (seed) =>
    greengames(["explorar", game, "--cuadros", 500, "--semilla", seed, "--salida", folder]);
  for (const seed of [1, 11]) assert.equal((await search(seed)).status, 1);
  writeFiles(folder, { "mi-juegó-normal-1-fallo-7.grabacion.json": "mis notas" });
  writeFiles(game, { "scripts/principal.ts": "reloj.despues(1, () => juego.ganar());" });
  assert.equal((await search(1)).status, 0);
  assert.deepEqual(
    readdirSync(folder).flatMap((name) => /\d+-(fallo-\d|victoria)/.exec(name)?.[0] ?? []),
    ["1-fallo-7", "1-victoria", "11-fallo-1"],
  );
});
