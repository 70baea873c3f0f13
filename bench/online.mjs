// Online play: what rooms of both kinds cost a referee on SQLite, the delay that it adds, how soon
// they play again after it is killed, the bytes for each player, and the time to join a long match.
//
//   node bench/online.mjs [real-time rooms] [secret matches] [waiting matches] [seconds]

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Sqlite from "libsql";
import { WebSocket } from "ws";
import { empaquetar } from "../dist/node-harness/library.js";
import { FRAME_MS, newSecret, PROTOCOL } from "../dist/runtime/host/online/protocol.js";
import { Table } from "../dist/runtime/host/online/simulated/table.js";
import { connect, until } from "../tests/online/live.mjs";
import { controlOf, engine, fullTable, openGame, sharedBundle } from "../tests/online/support.mjs";

const FIVE_MINUTES = 18_000;
/** Presses and releases in a second, for each player. */
const CHANGES_PER_SECOND = 10;
const PINGS_PER_SECOND = 4;
const THINKING_MS = 5000;
const LINE = { roundTrip: 100, jitter: 10, loss: 0 };

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

const spreadOf = (delays) => {
  const [median, worst] = [0.5, 0.99].map((part) => quantile(delays, part)?.toFixed(1));
  return `${median} ms at the median, and 99% in ${worst} ms`;
};

const balsas = await empaquetar(fileURLToPath(new URL("../games/balsas", import.meta.url)));
const folder = mkdtempSync(path.join(tmpdir(), "greengames-bench-"));
const games = path.join(folder, "games.json");
writeFileSync(games, JSON.stringify([sharedBundle(), balsas]));

async function startReferee(base, wanted = 0) {
  const child = fork(new URL("online-referee.mjs", import.meta.url), [games, base, wanted]);
  const [port] = await once(child, "message");
  const usage = async () => {
    child.send("");
    return (await once(child, "message"))[0];
  };
  const kill = () => child.kill("SIGKILL") && once(child, "exit");
  return { base, port, address: `ws://127.0.0.1:${port}/`, usage, kill };
}

/** Measures a referee under its players, then kills it and times their return to the next. */
async function measure(what, server, { seconds, delays, players, showsWaking }) {
  await sleep(6000);
  delays.length = 0;
  const [before, start] = [await server.usage(), performance.now()];
  const firstFrames = players.map(({ closed }) => closed);
  await sleep(seconds * 1000);
  const paces = players.map(({ closed }, at) => (closed - firstFrames[at]) / seconds);
  const after = await server.usage();
  const used = (after.user + after.system - before.user - before.system) / 10;
  const share = (used / (performance.now() - start)).toFixed(0);
  console.log(`${what}: ${share}% of a core, ${(after.rss / 2 ** 20).toFixed(0)} MiB`);
  console.log(`  the median match plays ${quantile(paces, 0.5).toFixed(0)} frames a second`);
  console.log(`  an input is seen in ${spreadOf(delays)}`);

  await server.kill();
  const killed = performance.now();
  const since = () => `${((performance.now() - killed) / 1000).toFixed(1)} s`;
  const next = await startReferee(server.base, server.port);
  const listening = performance.now();
  console.log(`  after a kill it listens in ${since()}`);
  delays.length = 0;
  for (const [stage, moment] of [
    ["are in their rooms", "seatedAt"],
    ["have their match", "heardAt"],
  ]) {
    const isBack = (one) => one[moment] > listening || one.match?.ending;
    await until(() => players.every(isBack), 600_000);
    console.log(`  all ${stage} in ${since()}`);
  }
  if (showsWaking) console.log(`  meanwhile ${delays.length} were seen, in ${spreadOf(delays)}`);
  await next.kill();
}

/** It says what a page would, and simulates nothing. `heard` gets the channel of each change. */
function player(address, heard) {
  const hello = { protocol: PROTOCOL, game: "prueba", identity: "ab", name: "" };
  const token = newSecret();
  let socket;
  const send = (...message) => socket.send(JSON.stringify(message));
  const say = (...message) => self.seated && send(...message);
  const self = { seated: false, closed: 0, heardAt: 0, done: false, say };
  const hear = ([type, first, , changes]) => {
    self.seated = true;
    if (type === "start") self.seatedAt = performance.now();
    if (type === "start") say("playing", first.id);
    if (type === "refused") throw new Error(first.mensaje);
    if (type !== "frames") return;
    if (first > self.closed) self.heardAt = performance.now();
    self.closed = first;
    for (let at = 0; at < changes.length; at += 3) heard(changes[at + 1]);
  };
  const dial = () => {
    socket = new WebSocket(address)
      .on("open", () => send("hello", { ...hello, token }))
      .on("message", (data) => hear(JSON.parse(data)))
      .on("error", () => {})
      .on("close", () => {
        self.seated = false;
        if (!self.done) setTimeout(dial, 500);
      });
  };
  dial();
  return self;
}

async function realTime(base, rooms, seconds) {
  const server = await startReferee(base);
  const game = openGame();
  const jump = controlOf(game, "button");
  const firstSeatsJump = game.canales.findIndex(([name]) => name === "1.accion.saltar");
  const [players, delays] = [[], []];
  const every = async (self, rate, run) => {
    for (await sleep(Math.random() * 1000); !self.done; await sleep(1000 / rate)) run();
  };
  for (let room = 0; room < rooms; room++) {
    const address = `${server.address}salas/${newSecret()}`;
    const sent = [];
    const first = player(address, () => {});
    while (!first.seated) await sleep(1);
    const second = player(address, (channel) => {
      if (channel === firstSeatsJump) delays.push(performance.now() - sent.shift());
    });
    while (!second.seated) await sleep(1);
    for (const self of [first, second]) {
      let down = 0;
      players.push(self);
      self.say("ready", true);
      every(self, PINGS_PER_SECOND, () => self.say("ping", 0));
      every(self, 1, () => {
        const frame = self.closed - (self.closed % 60);
        if (frame > 0) self.say("check", frame, "0123456789abcdef");
      });
      every(self, CHANGES_PER_SECOND, () => {
        if (self.closed < 1) return;
        down = 1 - down;
        if (self === first) sent.push(performance.now());
        self.say("input", [[self.closed + 4, jump, down]]);
      });
    }
  }
  await measure(`${rooms} real-time rooms of two`, server, { seconds, delays, players });
  for (const self of players) self.done = true;
}

/** Copies one stored room, as if so many people had left theirs for tomorrow. */
function addWaiting(base, copies) {
  const db = new Sqlite(base, { timeout: 10_000 });
  db.exec(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${copies})
    INSERT INTO rooms SELECT printf('%032x', n), game, epoch, standing, code, vacancies, unsettled,
      changes, created_at, touched_at, expires_at, record FROM copies, (SELECT * FROM rooms LIMIT 1)`);
  db.close();
}

async function secret(base, matches, waiting, seconds) {
  const server = await startReferee(base);
  const game = engine.abrir(balsas);
  const [peers, delays] = [[], []];
  for (const room of Array.from({ length: matches }, newSecret)) {
    peers.push(...[1, 2].map(() => connect(null, server.address, room, game)));
  }
  await until(() => peers.every(({ connected }) => connected));
  for (const [index, peer] of peers.entries()) {
    const rival = peers[index ^ 1];
    let movesAt = null;
    // A page lets time pass by itself, so only a scene shows that the referee has its match.
    const receive = peer.receive.bind(peer);
    peer.receive = (message, now) => {
      if (typeof message !== "string") peer.heardAt = now;
      else if (message.startsWith('["start"')) peer.seatedAt = now;
      receive(message, now);
    };
    peer.order("ready", true);
    peer.onStep = () => {
      const { match, scene, connected } = peer;
      const now = performance.now();
      if (!connected || !match?.live) return;
      peer.closed = match.frame;
      if (rival.movedAt && scene.turno !== rival.match.info.seat) {
        delays.push(now - rival.movedAt);
        rival.movedAt = null;
      }
      if (scene.turno !== match.info.seat) {
        movesAt = null;
        return;
      }
      movesAt ??= now + 2 * THINKING_MS * Math.random();
      if (now < movesAt) return;
      movesAt = Number.POSITIVE_INFINITY;
      peer.movedAt = now;
      // A page sends a press in the step in which it takes it.
      peer.press({ jugada: 0 });
      peer.tick(now);
    };
  }
  await until(() => peers.every(({ match }) => match?.live), 600_000);
  addWaiting(base, waiting);
  const what = `${matches} matches of balsas under way, and ${waiting} waiting`;
  await measure(what, server, { seconds, delays, players: peers, showsWaking: true });
  for (const peer of peers) peer.hangUp();
}

function secretBytes() {
  const table = new Table(engine.abrir(balsas), 1);
  const chairs = [1, 2].map(() => table.seat({ conditions: LINE }));
  table.begin();
  while (!table.match.over) {
    table.runUntil(() => false, THINKING_MS);
    chairs.find(({ scene }, index) => scene.turno === index + 1)?.peer.press({ jugada: 0 });
  }
  const rate = (chairs[0].bytes / (table.network.now / 1000)).toFixed(0);
  console.log(`a seat of balsas: ${rate} bytes a second, both ways together`);
  table.close();
}

function bytes() {
  const circling = (match) => {
    const now = match.position * FRAME_MS;
    const puntero = { x: 480 + 300 * Math.cos(now / 300), y: 270 + 200 * Math.sin(now / 300) };
    match.press({ jugadores: [{ puntero }] });
  };
  for (const [what, hands] of [
    ["keys", undefined],
    ["pointers that never rest", circling],
  ]) {
    for (const seats of [2, 4]) {
      const chair = () => ({ conditions: LINE, ...(hands && { hands }) });
      const { table } = fullTable(null, openGame({ seats, frames: 9000 }), { chair });
      table.begin();
      table.runUntil(() => false, 3000);
      const before = table.chairs[0].bytes;
      table.runUntil(() => false, 20_000);
      const rate = ((table.chairs[0].bytes - before) / 20).toFixed(0);
      console.log(`${seats} players with ${what}: ${rate} bytes a second each, both ways together`);
      table.close();
    }
  }
}

/** The network's time passes at once, so this is the time to read the inputs and play them. */
function rejoin() {
  const { table } = fullTable(null, openGame({ seats: 4, frames: 2 * FIVE_MINUTES }));
  table.begin();
  table.runUntil(() => table.match.over || table.match.log.closed >= FIVE_MINUTES, Infinity);
  for (const chair of table.chairs) chair.frozen = true;
  const { closed, changes } = table.match.log;
  const [chair] = table.chairs;
  chair.reload();
  chair.frozen = false;
  const start = performance.now();
  table.runUntil(() => chair.peer.match?.caughtUp);
  const minutes = ((closed * FRAME_MS) / 60_000).toFixed(1);
  const ms = (performance.now() - start).toFixed(0);
  console.log(`joining after ${minutes} minutes and ${changes.length / 3} changes: ${ms} ms`);
}

const [rooms = 250, matches = 200, waiting = 5000, seconds = 20] = process.argv
  .slice(2)
  .map(Number);
bytes();
secretBytes();
rejoin();
if (rooms > 0) await realTime(path.join(folder, "real-time.sqlite"), rooms, seconds);
if (matches > 0) await secret(path.join(folder, "secret.sqlite"), matches, waiting, seconds);
rmSync(folder, { recursive: true });
process.exit();
