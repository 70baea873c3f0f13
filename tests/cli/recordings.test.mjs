// The samples in tests/fixtures/cli were written once and are never renewed: every release must
// go on accepting them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { loadGame, underEarlierRules } from "../../dist/node-harness/bundle/load-game.js";
import { withEngines } from "../../dist/node-harness/engines/pool.js";
import { verify } from "../../dist/node-harness/match/play.js";
import { fixture, greengames, makeGame, newFolder, writeFiles } from "./support.mjs";

const BUNDLE = fixture("pelota.paquete.json");
const sample = (name) => readFileSync(fixture(`pelota/pruebas/${name}.grabacion.json`), "utf8");

test("the sample recordings hold for the sample bundle and for its sources, native and wasm", () =>
  withEngines(async (engines) => {
    for (const game of [
      await loadGame(BUNDLE),
      await underEarlierRules(await loadGame(fixture("pelota")), 1),
    ]) {
      for (const engine of ["node", "nativo"]) {
        for (const name of ["victoria", "derrota"]) {
          const verdict = await verify({ engines, engine, game }, { grabacion: sample(name) });
          assert.deepEqual(
            [verdict.valida, verdict.partida],
            [true, JSON.parse(sample(name)).partida],
          );
        }
      }
    }
  }));

test("what one engine records, another verifies, and nothing else is left in the folder", async () => {
  const recorded = await greengames([
    "correr",
    BUNDLE,
    "--semilla",
    9,
    "--grabar",
    "a/p.json",
    "--json",
  ]);
  const { cwd } = recorded;
  const { status, json } = await greengames(
    ["repetir", BUNDLE, "a/p.json", "--motor", "nativo", "--json"],
    { cwd },
  );
  assert.deepEqual([status, json.asistida, json.partida], [0, true, recorded.json]);
  assert.deepEqual(readdirSync(path.join(cwd, "a")), ["p.json"]);
});

function edited(change) {
  const recording = JSON.parse(sample("victoria"));
  change(recording);
  return recording;
}

for (const [what, content, expected, code, ...extra] of [
  [
    "saved again as UTF-16 with CRLF",
    Buffer.from(`\ufeff${sample("victoria").replaceAll("\n", "\r\n")}`, "utf16le"),
    0,
  ],
  ["with an edited score", edited((r) => r.partida.puntaje++), 1, "RESULTADO_DISTINTO"],
  ["with edited inputs", edited((r) => r.entradas["1.accion.saltar"][0]++), 1, "HUELLA_DISTINTA"],
  [
    "of another version of the game",
    edited((r) => Object.assign(r.juego, { identidad: "0".repeat(32) })),
    1,
    "OTRO_JUEGO",
  ],
  ["of another seed than the one required", sample("victoria"), 1, "OTRA_SEMILLA", "--semilla", 99],
  ["that is cut short", sample("victoria").slice(0, 200), 2, "GRABACION_ILEGIBLE"],
  ["with newer rules", edited((r) => Object.assign(r, { reglas: 999 })), 2, "REGLAS_NUEVAS"],
  ["of a newer format", edited((r) => (r.formato += 2)), 2, "FORMATO_NUEVO"],
]) {
  test(`a recording ${what} gives ${code ?? "the same match"}`, async () => {
    const cwd = writeFiles(newFolder(), { "g.json": content });
    const { status, json, stderr } = await greengames(
      ["repetir", BUNDLE, "g.json", "--json", ...extra],
      { cwd },
    );
    assert.deepEqual([status, json.valida, json.codigo], [expected, !code, code]);
    if (code) assert.match(stderr, new RegExp(`^error: g\\.json: .+ \\(${code}\\)\n$`));
  });
}

test("--grabar warns about the real clock, and the recording still holds", async () => {
  const game = makeGame({
    script: "juego.alCuadro(() => { juego.puntaje = Date.now(); });",
    manifest: { reloj: "real" },
  });
  const { cwd, stderr } = await greengames(["correr", game, "--grabar", "g.json"]);
  assert.match(stderr, /aviso: .*"reloj": "real"/);
  assert.equal((await greengames(["repetir", game, "g.json"], { cwd })).status, 0);
});

test("replaying a bundle loads no bundler, compiler or browser driver", async () => {
  const cwd = writeFiles(newFolder(), {
    "spy.cjs": 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));',
  });
  const words = ["repetir", BUNDLE, fixture("pelota/pruebas/victoria.grabacion.json")];
  const { status, stderr } = await greengames(words, {
    cwd,
    env: { NODE_OPTIONS: "--require ./spy.cjs" },
    alone: true,
  });
  assert.equal(status, 0);
  assert.match(stderr, /node_modules.commander/);
  assert.doesNotMatch(stderr, /node_modules.(esbuild|typescript|playwright-core)/);
});
