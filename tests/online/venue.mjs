// A referee alone, to be told by hand what peers would say, and what they should not.

import assert from "node:assert/strict";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { Referee } from "../../dist/runtime/host/online/referee/referee.js";
import { refereedGame } from "../../dist/runtime/host/online/referee/refereed-game.js";
import { replay } from "../../dist/runtime/host/online/referee/replay.js";
import { unpackScene } from "../../dist/runtime/host/online/scene-packet.js";
import { MemoryArchive } from "../../dist/runtime/host/online/simulated/memory-archive.js";
import { openGame } from "./support.mjs";

export const HELLO = { protocol: 2, game: "prueba", identity: "ab", name: "" };

export function venue({ game = openGame(), rooms, ...setting } = {}) {
  const archive = new MemoryArchive((run) => run());
  const refereed = refereedGame(game, "");
  const place = { now: 0, reports: archive.reports, archive, game };
  const host = {
    findGame: (name) => (name === "prueba" ? refereed : undefined),
    archive,
    secret: newSecret,
    digest: (token) => [...token].reverse().join(""),
    luck: () => ({ semilla: 1 }),
    wallClock: () => 0,
    replay: (_, job, done) => done(replay(game, job)),
    borrow(_, start, done) {
      const core = game.crearAuthority(start);
      done({ core, giveBack: () => core.close() });
    },
    fail: assert.ifError,
    countdownMs: 0,
    ...setting,
  };
  place.referee = new Referee(host, rooms);
  place.crash = () => {
    for (const room of place.referee.rooms) room.close();
    place.referee = new Referee(host, rooms);
  };
  const clients = [];
  place.open = (room = "a", account = undefined) => {
    const client = { heard: [], scenes: [], open: true };
    const line = {
      account,
      send: (message) =>
        typeof message === "string"
          ? client.heard.push(JSON.parse(message))
          : client.scenes.push(unpackScene(message)),
      close: () => Object.assign(client, { open: false }),
      congested: () => false,
    };
    const connection = place.referee.connect(room, line, place.now);
    client.raw = (text) => connection.receive(text, place.now);
    client.say = (...message) => client.raw(JSON.stringify(message));
    client.drop = () => connection.end(place.now);
    client.last = (type) => client.heard.findLast(([kind]) => kind === type)?.[1];
    clients.push(client);
    return client;
  };
  place.join = ({ token = newSecret(), account, ...hello } = {}, room = "a") => {
    const client = Object.assign(place.open(room, account), { token });
    client.say("hello", { ...HELLO, token, ...hello });
    return client;
  };
  place.tick = () => {
    place.referee.tick(place.now);
    place.referee.work(place.now, () => 0);
  };
  place.wait = (ms) => {
    for (const end = place.now + ms; place.now < end; ) {
      place.now = Math.min(end, place.now + 250);
      for (const client of clients) if (!client.mute && client.heard.length) client.say("ping", 0);
      place.tick();
    }
  };
  place.begin = (...players) => {
    for (const player of players) player.say("ready", true);
    place.tick();
    for (const player of players) player.say("playing", player.last("start").id);
    return players;
  };
  /** The changes so far, with their channels by name. */
  place.changes = () => {
    const { changes } = place.referee.matchIn("a").log;
    return changes
      .map((frame, at) => [frame, game.canales[changes[at + 1]]?.[0], changes[at + 2]])
      .filter((_, at) => at % 3 === 0);
  };
  return place;
}

export const motive = (client) => client.last("refused")?.motivo;
