// Matches that outlast their referee, their database and their players, over the simulated network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import {
  allEnded,
  boardOf,
  digitsGame,
  fullTable,
  openGame,
  pairAt,
  reach,
  wait,
} from "./support.mjs";

const HOUR_MS = 3_600_000;

/** Crashes the referee, or takes the database away for a while, at random moments until the end. */
function harass(table) {
  const { network, archive } = table;
  let blows = 0;
  while (!table.runUntil(() => allEnded(table), 500 + network.random() * 6000)) {
    assert.ok(++blows < 200);
    if (network.random() < 0.7) table.crash();
    archive.isDown = network.random() < 0.3;
    if (archive.isDown) wait(table, network.random() * 9000);
    archive.isDown = false;
  }
  assert.ok(table.runUntil(() => table.reports.length > 0));
  return blows;
}

test("through crashes, a real-time match goes back to what was stored, and loses no tap", (t) => {
  for (let seed = 1; seed <= 8; seed++) {
    const game = openGame({ frames: 1200, secreto: seed % 2 === 0 });
    const { table, players } = fullTable(t, game, { seed, lastTap: 600 });
    table.begin();
    assert.ok(harass(table) > 2);
    const [{ partida, grabacion }, ...others] = table.reports;
    assert.deepEqual(
      [partida.datos.taps.slice(0, 2), others],
      [players.map(({ taps }) => taps), []],
    );
    assert.ok(game.verificar(grabacion).valida);
    table.close();
  }
});

test("through crashes, no move that anybody saw is lost, and none is played twice", (t) => {
  for (let seed = 1; seed <= 8; seed++) {
    const chosen = [];
    const seen = new Set();
    const hands = (seat) => (match) => {
      const { scene } = table.chairs[seat];
      const made = boardOf(scene).length - 1;
      seen.add(boardOf(scene));
      if (scene.turno !== seat + 1 || made < chosen.length || table.network.random() > 0.03) return;
      chosen.push(Math.floor(table.network.random() * 10));
      match.press({ jugada: chosen.at(-1) });
    };
    const game = digitsGame({ moves: 30, patience: 500 });
    const { table } = fullTable(t, game, { seed, chair: (seat) => ({ hands: hands(seat) }) });
    table.begin();
    assert.ok(harass(table) > 2);
    const { board } = table.reports[0].partida.datos;
    assert.deepEqual([board, table.reports.length], [`>${chosen.join("")}`, 1]);
    assert.ok([...seen].every((text) => board.startsWith(text)));
    table.close();
  }
});

test("a move is shown to nobody until it is stored", (t) => {
  const [table, mover, other] = pairAt(t, digitsGame());
  reach(table, 30);
  table.archive.isDown = true;
  mover.peer.press({ jugada: 4 });
  wait(table, 30_000);
  assert.deepEqual([boardOf(mover.scene), boardOf(other.scene)], [">", ">"]);
  table.archive.isDown = false;
  wait(table, 1000);
  assert.deepEqual([boardOf(mover.scene), boardOf(other.scene)], [">4", ">4"]);
});

test("a game of turns waits for hours, in the archive, and its timer takes nobody's turn", (t) => {
  const [table, first, second] = pairAt(t, digitsGame());
  const play = (chair, jugada, board) => {
    assert.ok(table.runUntil(() => chair.peer.match?.live && chair.scene.jugadas));
    chair.peer.press({ jugada });
    assert.ok(table.runUntil(() => boardOf(chair.scene) === board));
  };
  second.reload(HOUR_MS / 4);
  play(first, 1, ">1");
  play(first, 2, ">12");
  wait(table, 60_000);
  assert.deepEqual([boardOf(first.scene), first.peer.room.waitingFor], [">12", [2]]);

  first.reload(HOUR_MS / 2);
  wait(table, (LIMITS.unwatchedSeconds + 5) * 1000);
  assert.deepEqual([table.referee.rooms, table.referee.awake], [[], 0]);
  assert.equal([...table.archive.rooms.values()][0].standing.turn, 2);
  assert.ok(table.runUntil(() => second.peer.match?.live, HOUR_MS));
  play(second, 3, ">123");
  play(second, 4, ">1234");
  assert.ok(table.runUntil(() => first.peer.match?.live, HOUR_MS));
  play(first, 5, ">12345");
});

test("a hidden page is waited for too, until the others go on without it", (t) => {
  const [table, first, second] = pairAt(t, digitsGame());
  first.peer.order("away", true);
  wait(table, 30_000);
  assert.deepEqual([boardOf(second.scene), second.peer.match.live], [">", false]);
  second.peer.order("proceed");
  wait(table, 11_000);
  assert.equal(boardOf(second.scene), ">-");
  first.peer.order("away", false);
  assert.ok(table.runUntil(() => boardOf(first.scene) === ">-", 500));

  // The game is told of a player who has left, and does not wait.
  first.peer.order("leave");
  assert.ok(table.runUntil(() => boardOf(second.scene) === ">--", 500));
});

test("a match in which nothing moves stops its clock until the next input", (t) => {
  const [table, first] = pairAt(t, digitsGame({ patience: 1e4 }));
  wait(table, 300_000);
  assert.ok(table.match.log.closed < 125 * 60);
  first.peer.press({ jugada: 9 });
  assert.ok(table.runUntil(() => boardOf(first.scene) === ">9", 500));
});

test("a referee whose room was taken learns it from its next write, and sends its players away", (t) => {
  const [table, first] = pairAt(t, openGame({ frames: 900 }));
  const [room] = table.referee.rooms;
  reach(table, 100);
  table.archive.take(room.id, () => {});
  assert.ok(table.runUntil(() => room.closed, 1500));
  assert.ok(table.runUntil(() => allEnded(table)));
  assert.equal(first.peer.match.info.epoch, 3);
});
