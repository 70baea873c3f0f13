// A referee with many secret matches: it saves work on those that stand still, and after a restart
// wakes first those where somebody has moved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Scene } from "../../dist/runtime/host/library/scene.js";
import { FRAME_MS } from "../../dist/runtime/host/online/protocol.js";
import { loadEngine } from "../runtime/support.mjs";
import { boardOf, controlOf, DIGITS, openGame, sharedBundle } from "./support.mjs";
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

function boardsOf({ scenes }) {
  const scene = new Scene();
  const boards = new Map();
  for (const changes of scenes) {
    scene.apply(changes);
    if (!boards.has(boardOf(scene))) boards.set(boardOf(scene), changes.numbers[1]);
  }
  return [...boards];
}

test("in a crowd a still match plays in strides, shows the same, and answers a move at once", (t) => {
  const [alone, crowded] = [ROOMS.slice(0, 1), ROOMS].map((rooms) => {
    const { place, pairs, pass } = crowd(t, rooms);
    const [first, second] = pairs[0];
    const { log } = place.referee.matchIn(rooms[0]);
    const stops = new Set();
    for (pass(3); log.closed < 150; pass(1)) stops.add(log.closed);
    const boards = boardsOf(first);
    pass(2);
    const move = place.referee.matchIn(rooms[0]).core.moveName(7);
    second.say("input", [[0, controlOf(place.game, "move"), move]]);
    pass(1);
    assert.equal(boardsOf(first).at(-1)[0], ">--7");
    place.crash();
    return { boards, stops: stops.size };
  });
  assert.deepEqual(crowded.boards, alone.boards);
  assert.equal(alone.boards.length, 3);
  assert.ok(alone.stops > 140 && crowded.stops < 40, `${alone.stops}, ${crowded.stops}`);
});

test("after a restart everybody gets in before the matches wake, and one with a move wakes first", (t) => {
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

  back.at(-1)[0].say("input", [[0, controlOf(place.game, "move"), move]]);
  let spent = 0;
  place.referee.work(place.now, () => 100 * spent++);
  const awake = ROOMS.filter((room) => place.referee.matchIn(room).isAwake);
  assert.deepEqual(awake, [ROOMS.at(-1)]);
  pass(2);
  assert.ok(back.flat().every(({ scenes }) => scenes.length > 0));
});
