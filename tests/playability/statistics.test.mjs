import assert from "node:assert/strict";
import { test } from "node:test";
import seedrandom from "seedrandom";
import { bandOf, nearestRate } from "../../dist/node-harness/playability/metrics/band.js";
import { domFree } from "../../dist/node-harness/playability/metrics/dominance.js";
import { permille } from "../../dist/node-harness/playability/metrics/gate.js";
import { bootstrapBand, wilson } from "../../dist/node-harness/playability/metrics/intervals.js";

const RULE = { from: 10, rising: false, crossHiPermille: 800, crossLoPermille: 200 };
const matrix = (...rows) => rows.map((row) => [...row].map((mark) => mark === "1"));

test("division rounds toward minus infinity", () => {
  assert.deepEqual(
    [permille(2, 3), permille(-2, 3), permille(-1, 2), permille(0, 7)],
    [666, -667, -500, 0],
  );
});

for (const [name, rates, expected] of [
  ["a perfect cliff is 2", [1000, 1000, 0, 0], [2, 11, 12, "ok"]],
  ["the thresholds themselves are edges", [1000, 800, 799, 201, 200, 0], [4, 11, 14, "ok"]],
  ["never winning enough", [700, 100], [0, null, 11, "missingHi"]],
  ["never losing enough", [900, 300], [0, 10, null, "missingLo"]],
  ["neither", [500], [0, null, null, "missingBoth"]],
  ["a curve that crosses back", [1000, 100, 500, 900, 0], [0, 13, 11, "crossesBack"]],
]) {
  test(`band: ${name}`, () => assert.deepEqual(Object.values(bandOf(rates, RULE)), expected));
}

test("a rising curve has the band of its mirror image", () => {
  const band = bandOf([0, 200, 500, 800, 1000, 1000], { ...RULE, rising: true });
  assert.deepEqual(Object.values(band), [3, 13, 11, "ok"]);
});

test("of equally near rates, the target is the one beside the crossing", () => {
  const pick = (rates, target, rising = false) =>
    nearestRate(
      rates.map((rate, value) => ({ value, rate })),
      target,
      { ...RULE, rising },
    ).value;
  assert.equal(pick([1000, 1000, 1000, 0, 0], 600), 2);
  assert.equal(pick([1000, 1000, 0, 0, 0], 400), 2);
  assert.equal(pick([1000, 600, 600, 600, 0], 600), 2);
  assert.equal(pick([0, 0, 1000, 1000, 1000], 600, true), 2);
});

test("equal policies do not dominate each other, and nor do ones that trade seeds", () => {
  assert.equal(domFree(matrix("110", "110", "001")), 1000);
  assert.equal(domFree(matrix("110", "100", "001")), 666);
  assert.equal(domFree(matrix("111", "110", "001")), 333);
});

test("domFree is never below one policy's share", () => {
  const random = seedrandom("dominance");
  for (let round = 0; round < 500; round++) {
    const rows = Array.from({ length: 1 + (round % 6) }, () =>
      Array.from({ length: 4 }, () => random() < 0.5),
    );
    assert.ok(domFree(rows) >= Math.floor(1000 / rows.length));
  }
});

test("each end of a Wilson interval is where the score test reaches 1.96", () => {
  const score = (wins, matches, p) =>
    Math.abs(wins / matches - p) / Math.sqrt((p * (1 - p)) / matches);
  for (const matches of [1, 5, 16, 100]) {
    for (let wins = 0; wins <= matches; wins++) {
      const accepted = Array.from({ length: 999 }, (_, index) => index + 1).filter(
        (rate) => score(wins, matches, rate / 1000) <= 1.959964,
      );
      assert.deepEqual(wilson(wins, matches), [accepted[0] - 1, accepted.at(-1) + 1]);
    }
  }
});

test("the bootstrap holds the true band about 95 times in 100, and narrows with more seeds", () => {
  const random = seedrandom("bootstrap");
  // Each seed wins up to a value drawn evenly from 0 to 20, so the true edges are 4 and 16.
  const interval = (count) => {
    const limits = Array.from({ length: count }, () => 20 * random());
    const sweep = Array.from({ length: 22 }, (_, value) => limits.map((limit) => value <= limit));
    return bootstrapBand(sweep, [...limits.keys()], RULE);
  };
  const intervals = Array.from({ length: 60 }, () => interval(32));
  const held = intervals.filter(([low, high]) => low <= 13 && 13 <= high).length;
  assert.ok(held >= 54, `${held} of 60`);
  const meanWidth = intervals.reduce((sum, [low, high]) => sum + high - low, 0) / 60;
  const [low, high] = interval(512);
  assert.ok(high - low < meanWidth / 2);
});

test("a cliff that all seeds share leaves no doubt", () => {
  assert.deepEqual(bootstrapBand(matrix("111", "000"), [1, 2, 3], RULE), [2, 2]);
});
