// tests/fixtures/playability/duelo, whose figures are worked out here by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { comparable, oracle } from "./oracle.mjs";
import { codesOf, configOf, DUEL, reportOf, run, vectorOf } from "./support.mjs";

const { band, gate } = configOf(DUEL);
const report = await reportOf(DUEL, undefined, "--objetivo", 600);
const [base, crushing] = report.rows;
const alone = { variants: [{ id: "base" }] };

test("entropy counts an edge per legal action", () => {
  // The root offers a a b e. Then: a b e after each a, a a e after b, and a a b e after e.
  assert.deepEqual(base.labels.map(Object.values), [
    ["a", 8],
    ["b", 4],
    ["e", 5],
  ]);
  // 8/17 log2(17/8) + 4/17 log2(17/4) + 5/17 log2(17/5) = 1.5222
  assert.equal(base.entropy, 1522);
});

test("a finished state has no edges", () => {
  // With `extra` 2, one `a` ends seed 0, which leaves a 6, b 2 and e 3: 1.4353 bits.
  assert.equal(crushing.entropy, 1435);
  assert.deepEqual(crushing.entropySpread, [1435, 1522]);
});

test("emergence counts each program once over all seeds", () => {
  // Nothing, a, b, aa, ab and ba, for 4 rules.
  assert.deepEqual([base.patterns, base.emergence], [6, 1500]);
});

test("domFree drops the policies that another covers", () => {
  // In two turns soloA deals 16, 12, 8, 4, 0 and soloB 0, 2, 4, 6, 8, against 6 of life.
  assert.deepEqual(
    base.policies.map(({ won }) => won.map(Number).join("")),
    ["11100", "00011", "00000"],
  );
  assert.deepEqual([base.domFree, base.dominated], [666, ["nada"]]);
  // With `extra` 2, soloA deals at least 8.
  assert.deepEqual([crushing.domFree, crushing.dominated], [333, ["soloB", "nada"]]);
});

test("band runs from the last value that 4 of 5 seeds win to the first that only 1 does", () => {
  assert.deepEqual([base.hiEdge, base.loEdge, base.band], [4, 13, 10]);
  assert.deepEqual([crushing.hiEdge, crushing.loEdge, crushing.band], [12, 21, 10]);
});

test("the gate names what fails", () => {
  assert.deepEqual(
    report.rows.map(({ pass, failed }) => [pass, failed]),
    [
      [true, []],
      [false, ["domFree"]],
    ],
  );
});

test("--objetivo finds a value that 3 of 5 seeds win, which are 5 to 8", () => {
  assert.deepEqual(base.target, { value: 6, wins: 3, rate: 600, interval: [230, 883] });
});

test("a verdict that rests on the last seeds is called unstable", () => {
  // Until seed 3, soloB has won nothing.
  assert.deepEqual(
    base.stability.map(({ seeds, domFree, pass }) => [seeds, domFree, pass]),
    [
      [1, 333, false],
      [2, 333, false],
      [3, 333, false],
      [4, 666, true],
      [5, 666, true],
    ],
  );
  const unstable = report.warnings.filter(({ code }) => code === "UNSTABLE_VERDICT");
  assert.deepEqual(
    unstable.map(({ variant }) => variant),
    ["base"],
  );
  assert.match(unstable[0].message, /con solo 3 semillas/);
});

test("the oracle agrees", async () => {
  assert.deepEqual(comparable(report), await oracle(DUEL, configOf(DUEL)));
});

test("a game that keeps the player waiting between turns measures the same", async () => {
  const { rows } = await reportOf(DUEL, { variants: [{ id: "lenta", params: { pausa: 0.5 } }] });
  assert.deepEqual(vectorOf(rows[0]), vectorOf(base));
});

test("caps and a missing edge are flagged", async () => {
  const capped = await reportOf(DUEL, {
    ...alone,
    maxSteps: 2,
    entropy: { seed: 0, enumDepth: 2, maxNodes: 4 },
    emergence: { maxSteps: 3, maxNodes: 7 },
    band: { ...band, to: 3 },
  });
  const [row] = capped.rows;
  assert.deepEqual(
    [row.entropy, row.patterns, row.band, row.bandStatus],
    [1500, 3, 0, "missingLo"],
  );
  assert.deepEqual(row.capped, { entropy: true, emergence: true });
  for (const code of ["SEARCH_CAPPED", "STEPS_CAPPED", "BAND_EDGE_MISSING"])
    assert.ok(codesOf(capped).includes(code), code);
});

test("the sweep lays the fixed value, the regime and the swept value over the variant", async () => {
  const { rows } = await reportOf(DUEL, {
    variants: [{ id: "v", params: { extra: 9, turnos: 9, vida: 99 } }],
    band: { ...band, fixedParam: "extra", fixedValue: 0, regime: { turnos: 1, vida: 99 } },
  });
  // One turn of soloA deals 8, 6, 4, 2, 0.
  assert.deepEqual([rows[0].hiEdge, rows[0].loEdge], [2, 7]);
});

test("a setting that makes the game easier crosses back unless it is declared rising", async () => {
  const sweep = { swept: "extra", from: -4, to: 3, policy: "soloA" };
  const plain = await reportOf(DUEL, { ...alone, band: sweep });
  assert.ok(codesOf(plain).includes("BAND_CROSSES_BACK"));
  // soloA wins where 4 - seed + extra is at least 2.
  const [row] = (await reportOf(DUEL, { ...alone, band: { ...sweep, rising: true } })).rows;
  assert.deepEqual([row.loEdge, row.hiEdge, row.band], [-2, 1, 4]);
});

test("a failing variant changes the exit status only with --estricto", async () => {
  const { status, stdout } = await run(DUEL, undefined, "--estricto");
  assert.equal(status, 1);
  assert.match(stdout, /aplastante +1435 +333 +1500 +10 .* FALLA domFree +soloB, nada/);
  assert.equal((await run(DUEL, { gate: { ...gate, domFreeMin: 333 } }, "--estricto")).status, 0);
});
