// The frame that the referee gives each input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import { FRAME_MS } from "../../dist/runtime/host/online/protocol.js";
import { controlOf } from "./support.mjs";
import { motive, venue } from "./venue.mjs";

test("late taps keep their order and a frame each, while late pointer moves share one", () => {
  const place = venue();
  const [, second] = place.begin(place.join(), place.join());
  const [jump, x] = [controlOf(place.game, "button"), controlOf(place.game, "position")];
  place.wait(10.5 * FRAME_MS);
  second.say("input", [
    [2, x, 5],
    [3, x, 6],
    [4, jump, 1],
    [5, jump, 0],
    [6, jump, 1],
    [30, x, 7],
  ]);
  assert.deepEqual(place.changes(), [
    [11, "2.puntero.x", 5],
    [11, "2.puntero.x", 6],
    [11, "2.accion.saltar", 1],
    [12, "2.accion.saltar", 0],
    [13, "2.accion.saltar", 1],
    [30, "2.puntero.x", 7],
  ]);
  second.drop();
  place.tick();
  const [online, secondDropped, twoVacant] = [1 << 8, 1 << 5, 0b1100];
  assert.deepEqual(place.changes().slice(-2), [
    [30, "2.accion.saltar", 0],
    [11, "asientos", online | secondDropped | twoVacant],
  ]);
});

test("two seats that move at once get a frame each, and a spectator presses nothing", () => {
  const place = venue();
  const players = place.begin(place.join(), place.join());
  const watcher = place.join();
  watcher.say("playing", watcher.last("start").id);
  for (const client of [...players, watcher]) {
    client.say("input", [[1, controlOf(place.game, "move"), 7]]);
  }
  assert.deepEqual(place.changes(), [
    [1, "jugada.asiento", 1],
    [1, "jugada", 7],
    [2, "jugada.asiento", 2],
    [2, "jugada", 7],
  ]);
});

test("a seat that moves without end holds up another's move for a moment only", () => {
  const place = venue();
  const [greedy, other] = place.begin(place.join(), place.join());
  const move = [1, controlOf(place.game, "move"), 7];
  greedy.say("input", Array(900).fill(move));
  for (const _ of [1, 2, 3]) other.say("input", [move]);
  assert.equal(motive(other), undefined);
  assert.deepEqual(place.changes().at(-2), [LIMITS.waitingMoves + 3, "jugada.asiento", 2]);
  place.wait(60.5 * FRAME_MS);
  greedy.say("input", [move]);
  assert.deepEqual(place.changes().at(-2), [61, "jugada.asiento", 1]);
});
