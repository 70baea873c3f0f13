import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource, seeded } from "./support.mjs";

const { Pacer } = await importSource("web/match/pacer.ts");
const { InputQueue, POINTER } = await importSource("web/input/queue.ts");

/** What a key reads in each of 600 frames, on a screen of this rate. `edges` alternate down and up. */
function framesAt(hertz, edges) {
  const [pacer, queue, frames] = [new Pacer(), new InputQueue(), []];
  let next = 0;
  pacer.restart(0);
  for (let now = 0; now < 10_100; now += 1000 / hertz) {
    for (; edges[next] <= now; next++) queue.set(edges[next], "key", 1 - (next % 2));
    for (const time of pacer.due(now)) {
      queue.advance(time);
      frames.push(queue.value("key"));
    }
  }
  assert.ok(Math.abs(frames.length - 606) <= 3, `${frames.length} frames at ${hertz} Hz`);
  return frames.slice(0, 600).join("");
}

test("30, 60, 144 and 240 Hz give the same frames, and every press counts once", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    let time = 0.123;
    const edges = Array.from({ length: 80 }, () => {
      time += 1 + random(random(2) ? 6 : 200);
      return time;
    });
    const frames = framesAt(60, edges);
    assert.equal(frames.match(/1+/g).length, 40);
    for (const hertz of [30, 144, 240]) assert.equal(framesAt(hertz, edges), frames);
  }
});

test("a long stall is not made up in a burst", () => {
  const pacer = new Pacer();
  pacer.restart(0);
  assert.ok(pacer.due(60_000).length <= 7);
});

test("speed multiplies the frames of a second", () => {
  for (const speed of [0.25, 16]) {
    const pacer = Object.assign(new Pacer(), { speed });
    pacer.restart(0);
    const frames = Array.from({ length: 100 }, (_, tick) => pacer.due(tick * 10 + 9.9).length);
    assert.equal(
      frames.reduce((sum, count) => sum + count),
      60 * speed,
    );
  }
});

test("a click lands where it was made, though the pointer moves on within the frame", () => {
  const queue = new InputQueue();
  queue.point(1, { x: 5, y: 5 }, true);
  queue.point(2, { x: 6, y: 6 }, false);
  queue.point(3, { x: 90, y: 90 });
  const frames = [16, 32, 48].map((time) => {
    queue.advance(time);
    return [queue.pointer.x, queue.value(POINTER)];
  });
  assert.deepEqual(frames, [
    [5, 1],
    [6, 0],
    [90, 0],
  ]);
});
