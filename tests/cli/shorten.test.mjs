import assert from "node:assert/strict";
import { test } from "node:test";
import seedrandom from "seedrandom";
import { shortenInputs } from "../../dist/node-harness/match/shorten.js";

const FRAMES = 300;

function randomInputs(seed) {
  const random = seedrandom(seed);
  const channel = () =>
    Array.from({ length: 30 }, (_, n) => [1 + Math.floor(random() * 9), (n + 1) % 2]).flat();
  return { a: channel(), b: channel(), c: channel() };
}

/** The channel's value at each frame. */
function timeline(pairs = []) {
  const values = Array(FRAMES).fill(0);
  for (let index = 0, frame = 0; index < pairs.length; index += 2) {
    frame += pairs[index];
    values.fill(pairs[index + 1], frame);
  }
  return values;
}

function firstFrameWithBoth({ a, b }) {
  const other = timeline(b);
  return timeline(a).findIndex((value, frame) => value && other[frame]);
}

test("of random presses, only the two that a fault needs are left, and they come at once", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const short = await shortenInputs(
      randomInputs(seed),
      async (inputs) => firstFrameWithBoth(inputs) >= 0,
    );
    assert.deepEqual(Object.keys(short).sort(), ["a", "b"]);
    assert.ok(short.a.length <= 4 && short.b.length <= 4, JSON.stringify(short));
    assert.ok([1, 2].includes(firstFrameWithBoth(short)), JSON.stringify(short));
  }
});

test("inputs that are all needed come back as they were", async () => {
  const inputs = { ...randomInputs(1), axis: [3, 5, 2, -7, 4, 9], reloj: [0, 1000, 1, 1016] };
  assert.deepEqual(await shortenInputs(inputs, async () => false), inputs);
});
