// Online play: what rooms cost a referee, the delay that it adds, the bytes for each player, and
// the time to join a five-minute match.
//
//   node bench/online.mjs [rooms] [seconds] [game to join]

import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { crearArbitro, empaquetar } from "../dist/node-harness/library.js";
import { FRAME_MS, newSecret, PROTOCOL } from "../dist/runtime/host/online/protocol.js";
import { Table } from "../dist/runtime/host/online/simulated/table.js";
import { controlOf, engine, fullTable, openGame, sharedBundle } from "../tests/online/support.mjs";

const FIVE_MINUTES = 18_000;
/** Presses and releases in a second, for each player. */
const CHANGES_PER_SECOND = 10;
const PINGS_PER_SECOND = 4;
const LINE = { roundTrip: 100, jitter: 10, loss: 0 };

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** In a process of its own, which answers each message with the processor time that it has used. */
async function referee() {
  const arbitro = await crearArbitro({ juegos: [sharedBundle()], salas: 100_000 });
  const server = createServer().on("upgrade", (...upgrade) => arbitro.atender(...upgrade));
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.on("message", () =>
    process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }),
  );
  process.on("disconnect", () => process.exit());
  process.send(server.address().port);
}

/** It says what a page would, and simulates nothing. `heard` gets the channel of each change. */
async function player(address, heard) {
  const socket = new WebSocket(address);
  const self = { closed: 0, say: (...message) => socket.send(JSON.stringify(message)) };
  socket.on("message", (data) => {
    const [type, first, , changes] = JSON.parse(data);
    if (type === "start") self.say("playing", first.id, false);
    if (type === "refused") throw new Error(first.mensaje);
    if (type !== "frames") return;
    self.closed = first;
    for (let at = 0; at < changes.length; at += 3) heard(changes[at + 1]);
  });
  await once(socket, "open");
  self.say("hello", { protocol: PROTOCOL, game: "prueba", identity: "ab", name: "" });
  self.say("ready", true, "normal", null);
  return self;
}

async function load(rooms, seconds) {
  const child = fork(new URL(import.meta.url), ["referee"]);
  const [port] = await once(child, "message");
  const usage = async () => {
    child.send("");
    return (await once(child, "message"))[0];
  };
  const game = openGame();
  const jump = controlOf(game, "button");
  const firstSeatsJump = game.canales.findIndex(([name]) => name === "1.accion.saltar");
  const delays = [];
  const every = (rate, run) =>
    setTimeout(() => setInterval(run, 1000 / rate), Math.random() * 1000);
  for (let room = 0; room < rooms; room++) {
    const address = `ws://127.0.0.1:${port}/salas/${newSecret()}`;
    const sent = [];
    const first = await player(address, () => {});
    const second = await player(address, (channel) => {
      if (channel === firstSeatsJump) delays.push(performance.now() - sent.shift());
    });
    for (const self of [first, second]) {
      let down = 0;
      every(PINGS_PER_SECOND, () => self.say("ping", 0));
      every(1, () => {
        const frame = self.closed - (self.closed % 60);
        if (frame > 0) self.say("check", frame, "0123456789abcdef");
      });
      every(CHANGES_PER_SECOND, () => {
        if (self.closed < 1) return;
        down = 1 - down;
        if (self === first) sent.push(performance.now());
        self.say("input", [[self.closed + 4, jump, down]]);
      });
    }
  }
  await sleep(6000);
  delays.length = 0;
  const [before, start] = [await usage(), performance.now()];
  await sleep(seconds * 1000);
  const after = await usage();
  const used = (after.user + after.system - before.user - before.system) / 1000;
  const share = used / (performance.now() - start);
  console.log(
    `${rooms} rooms of two: ${(share * 100).toFixed(0)}% of a core, ${(after.rss / 2 ** 20).toFixed(0)} MiB`,
  );
  const [median, worst] = [0.5, 0.99].map((part) => quantile(delays, part).toFixed(2));
  console.log(`from one player's socket to the other's: median ${median} ms, 99% in ${worst} ms`);
}

function bytes() {
  const circling = (match, now) => {
    const puntero = { x: 480 + 300 * Math.cos(now / 300), y: 270 + 200 * Math.sin(now / 300) };
    match.press({ jugadores: [{ puntero }] }, now);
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
async function rejoin(name) {
  const game = name
    ? engine.abrir(await empaquetar(name))
    : openGame({ seats: 4, frames: 2 * FIVE_MINUTES });
  const { table } = name ? { table: new Table(game, 1) } : fullTable(null, game);
  while (table.chairs.length < 2) table.seat({ conditions: LINE });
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

const [rooms = 250, seconds = 20, name] = process.argv.slice(2);
if (rooms === "referee") {
  await referee();
} else {
  bytes();
  await rejoin(name);
  await load(Number(rooms), Number(seconds));
  process.exit();
}
