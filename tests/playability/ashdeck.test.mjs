import assert from "node:assert/strict";
import { test } from "node:test";
import { comparable, oracle } from "./oracle.mjs";
import { ASHDECK, configOf, reportOf, run } from "./support.mjs";

const config = configOf(ASHDECK);
const native = await run(ASHDECK, undefined, "--json", "--trabajadores", 1);
const [base, mono] = native.json.rows;

test("the game passes its gate, and one kind of card fails three components", () => {
  assert.deepEqual([base.id, base.pass], ["ashdeck", true]);
  assert.deepEqual([mono.id, mono.failed], ["mono", ["entropy", "emergence", "band"]]);
});

test("a variant in which blocking crushes every other way to play lowers domFree", async () => {
  const { rows } = await reportOf(ASHDECK, {
    variants: [{ id: "asedio", params: { playerHp: 24, turnLimit: 12 } }],
    band: { ...config.band, to: config.band.from },
  });
  assert.deepEqual(rows[0].dominated, ["agresiva", "equilibrada", "aleatoria"]);
  assert.ok(rows[0].domFree < base.domFree);
});

test("wasm with two workers writes the reports that the native core writes with one", async () => {
  const wasm = await run(ASHDECK, undefined, "--json", "--motor", "node", "--trabajadores", 2);
  assert.deepEqual({ ...wasm.json, timings: null }, { ...native.json, timings: null });
  assert.deepEqual(JSON.parse(wasm.read("json")), wasm.json);
  for (const ending of ["csv", "svg", "html"]) assert.equal(wasm.read(ending), native.read(ending));
});

// bench/playability.mjs makes the same comparison with all 16 seeds and no cap.
test("the oracle gives the same vectors", async () => {
  const changes = { cellsPerConfig: 2, emergence: { maxSteps: 4, maxNodes: 400 } };
  assert.deepEqual(
    comparable(await reportOf(ASHDECK, changes)),
    await oracle(ASHDECK, { ...config, ...changes }),
  );
});
