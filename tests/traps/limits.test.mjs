// Memory, and faults. These need only an engine with pointers of each width.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { situar } from "../../dist/runtime/host/library/locate.js";
import { bundleOf, casesOf, playEverywhere, playOn, QUICK, runOn, uncharged } from "./play.mjs";

test("data that fits in WebAssembly fits natively, and garbage never fills either", async (t) => {
  for await (const { seed, name, match } of casesOf("memory", 10)) {
    await t.test(name, async () => {
      assert.equal(match.resultado, "fin", JSON.stringify(match.error));
      const { partida, medidas } = await runOn("node", "memory", seed);
      assert.deepEqual({ ...partida, operations: medidas.usoOperaciones }, match);
      assert.ok(medidas.usoMemoria > 0.65 && medidas.usoMemoria < 1, `${medidas.usoMemoria}`);
    });
  }
});

test("the memory that a match is said to use leaves out its garbage", async () => {
  const { partida, medidas } = await runOn("node", "memory", 0);
  assert.equal(partida.resultado, "fin");
  assert.ok(Math.abs(medidas.usoMemoria - 44 / 64) < 0.02, `${medidas.usoMemoria}`);
  const spent = await runOn("node", "limits", 7);
  assert.deepEqual([spent.partida.error.codigo, spent.medidas.usoMemoria], ["MEMORIA", 1]);
});

test("a count that wraps around in 32 bits ends as it does in 64", async () => {
  const outcomes = {};
  for await (const { seed, name, match } of casesOf("sizes", 23 * 5)) {
    assert.deepEqual(await playOn("node", "sizes", seed), match, name);
    outcomes[name] = match.error?.codigo ?? match.datos.outcome;
  }
  assert.equal(outcomes[`ownKeys of ${2 ** 29 + 1}`], "MEMORIA");
  assert.equal(outcomes[`typedArray of ${2 ** 29 + 1}`], "RangeError");
  assert.equal(outcomes[`grid of ${2 ** 30 + 1}`], "TypeError");
});

test("the engine's own work cannot go on for ever", async (t) => {
  const game = "engine-work";
  for (const seed of [3000, 3001, 3002, 3003]) {
    const { datos, error } = await playEverywhere(game, seed, QUICK);
    await t.test(datos.name, () => assert.equal(error.codigo, "OPERACIONES"));
  }
  const { datos, error } = await playOn("node", game, 3032);
  assert.deepEqual([datos.name, error.codigo], ["bounded: colliding indices", "MEMORIA"]);
});

test("a thrown value that is not an Error has its file and line", async (t) => {
  const source = new URL("../fixtures/traps/throws/scripts/principal.ts", import.meta.url);
  const lines = readFileSync(source, "utf8").split("\n");
  const { juego } = await bundleOf("throws");
  for await (const { seed, name, match } of casesOf("throws", 11)) {
    await t.test(name, async () => {
      const { archivo, linea } = situar(match.error, juego);
      const marked = lines.findIndex((line) => line.endsWith(`// ${name}`)) + 1;
      assert.deepEqual([archivo, linea], ["scripts/principal.ts", marked]);
      assert.deepEqual(await playOn("node", "throws", seed), match);
    });
  }
});

test("no charge depends on how many members there are", async () => {
  const cost = async (game, seed) => {
    const match = await playEverywhere(game, seed, QUICK);
    assert.equal(match.resultado, "fin", JSON.stringify(match.error));
    return Math.round(match.operations * 40e6);
  };
  assert.equal(await cost("members", 51), await cost("members", 1));
  assert.ok((await cost("members", 0)) < (await cost(uncharged("members"), 0)) / 2);
});
