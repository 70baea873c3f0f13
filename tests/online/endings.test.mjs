// How the referee learns that a real-time match has ended.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import { openGame } from "./support.mjs";
import { venue } from "./venue.mjs";

test("a match that ended is recorded even if all its players vanished first", () => {
  const place = venue({ game: openGame({ frames: 30 }) });
  const players = place.begin(place.join(), place.join());
  place.wait(1000);
  for (const player of players) player.drop();
  place.wait(6000);
  assert.deepEqual(
    place.reports.map(({ partida }) => partida.cuadros),
    [30],
  );
});

test("a match that may have ended is kept as long as a recording, until it has been judged", () => {
  const place = venue();
  const players = place.begin(place.join(), place.join());
  const days = () => place.referee.rooms[0].listing().keepDays;
  place.wait(1000);
  assert.equal(days(), LIMITS.reportDays);
  for (const player of players) player.drop();
  place.wait(6000);
  assert.equal(days(), LIMITS.roomDays);
});

test("with no replay to be had, the match ends when all its players say so", () => {
  const place = venue({ replay: (_game, _job, done) => done(null) });
  const players = place.begin(place.join(), place.join());
  for (const [index, player] of players.entries()) {
    place.wait(250);
    player.say("end", 5, "0123456789abcdef");
    place.wait(250);
    assert.equal(player.last("room").phase, index === 0 ? "playing" : "over");
  }
});
