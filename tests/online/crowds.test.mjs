// A referee with many secret matches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FRAME_MS } from "../../dist/runtime/host/online/protocol.js";
import { loadEngine } from "../runtime/support.mjs";
import { controlOf, DIGITS, openGame, sharedBundle } from "./support.mjs";
import { venue } from "./venue.mjs";

const ROOMS = Array.from({ length: 34 }, (_, room) => `room ${room}`);
const OPTIONS = { script: DIGITS, ajustes: { moves: 8, patience: 1 } };
/** One engine has addresses for fewer matches than a crowd. */
const games = [openGame(OPTIONS), (await loadEngine()).abrir(sharedBundle(OPTIONS))];

function crowd(t, rooms) {
  let loans = 0;
  const place = venue({
    game: games[0],
    borrow(_, start, done) {
      const core = games[loans++ % 2].crearAuthority(start);
      done({ core, giveBack: () => core.close() });
    },
  });
  t.after(() => place.crash());
  const pairs = rooms.map((room) => place.begin(place.join({}, room), place.join({}, room)));
  const pass = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      place.now += FRAME_MS;
      place.tick();
    }
  };
  return { place, pairs, pass };
}

test("when a scene arrives says nothing of another seat's pointer", (t) => {
  const [still, restless] = [false, true].map((moves) => {
    const { place, pairs, pass } = crowd(t, ROOMS);
    const [first, second] = pairs[0];
    const x = controlOf(place.game, "position");
    const counts = Array.from({ length: 150 }, (_, frame) => {
      if (moves) second.say("input", [[0, x, frame]]);
      pass(1);
      return first.scenes.length;
    });
    place.crash();
    return counts;
  });
  assert.ok(still.at(-1) > 3);
  assert.deepEqual(restless, still);
});

test("after a restart everybody gets in before the matches wake, and the first to move wakes first", (t) => {
  const { place, pairs, pass } = crowd(t, ROOMS);
  pass(40);
  place.wait(1500);
  const move = place.referee.matchIn(ROOMS.at(-1)).core.moveName(7);
  place.crash();
  place.tick();
  const back = pairs.map((pair, room) =>
    pair.map(({ token }) => {
      const client = place.join({ token }, ROOMS[room]);
      place.tick();
      client.say("playing", client.last("start").id);
      return client;
    }),
  );
  assert.equal(place.referee.awake, 0);

  for (const room of [-1, -2]) {
    back.at(room)[0].say("input", [[0, controlOf(place.game, "move"), move]]);
    place.now += 10;
  }
  let spent = 0;
  place.referee.work(place.now, () => 100 * spent++);
  const awake = ROOMS.filter((room) => place.referee.matchIn(room).isAwake);
  assert.deepEqual(awake, [ROOMS.at(-1)]);
  pass(2);
  assert.ok(back.flat().every(({ scenes }) => scenes.length > 0));
});
