// The referee alone, told by hand what peers would say, and what they should not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import { Peer } from "../../dist/runtime/host/online/peer/peer.js";
import { FRAME_MS, newSecret } from "../../dist/runtime/host/online/protocol.js";
import { Referee } from "../../dist/runtime/host/online/referee/referee.js";
import { replay } from "../../dist/runtime/host/online/referee/replay.js";
import { refereedGame } from "../../dist/runtime/host/online/referee/setting.js";
import { Network } from "../../dist/runtime/host/online/simulated/network.js";
import { controlOf, engine, openGame } from "./support.mjs";

const HELLO = { protocol: 1, game: "prueba", identity: "ab", name: "" };

function venue({ game = openGame(), rooms, ...setting } = {}) {
  const place = { now: 0, reports: [], game };
  place.referee = new Referee(
    {
      findGame: (name) => (name === "prueba" ? refereedGame(game) : undefined),
      secret: newSecret,
      seed: () => 1,
      wallClock: () => 0,
      replay: (_, job, done) => done(replay(game, job)),
      report: (match) => place.reports.push(match),
      countdownMs: 0,
      ...setting,
    },
    rooms,
  );
  const clients = [];
  place.open = (room = "a") => {
    const client = { heard: [], open: true };
    const line = {
      send: (text) => client.heard.push(JSON.parse(text)),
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
  place.join = (hello, room) => {
    const client = place.open(room);
    client.say("hello", { ...HELLO, ...hello });
    return client;
  };
  place.wait = (ms) => {
    for (const end = place.now + ms; place.now < end; ) {
      place.now = Math.min(end, place.now + 250);
      for (const client of clients) if (!client.mute && client.heard.length) client.say("ping", 0);
      place.referee.tick(place.now);
    }
  };
  place.begin = (...players) => {
    for (const player of players) player.say("ready", true, "normal", null);
    place.referee.tick(place.now);
    for (const player of players) player.say("playing", player.last("start").id, false);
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

const motive = (client) => client.last("refused")?.motivo;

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
  watcher.say("playing", watcher.last("start").id, false);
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

test("a bad message closes its own connection with the cause, and no other", () => {
  const deep = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  const bad = [
    ...["", "{", "null", "[]", '["constructor"]', '["ping"]', '["name",1]', '["leave",1]'],
    ...["[[1,99,1]]", "[[1,-1,1]]", "[[1,0,2]]", "[[1,0,0.5]]", "[[1,0,1,0]]", "[[1]]", "1"].map(
      (batches) => `["input",${batches}]`,
    ),
    '["end",9999,"0000000000000000"]',
    '["check",7,"0000000000000000"]',
    `["ready",true,"normal",${deep}]`,
    JSON.stringify(["hello", HELLO]),
  ];
  const place = venue();
  const [good, first] = place.begin(place.join(), place.join());
  const { token } = first.last("room");
  place.wait(500);
  for (const text of bad) {
    const client = place.join({ token });
    client.say("playing", client.last("start").id, false);
    client.raw(text);
    assert.deepEqual([motive(client), client.open], ["mensaje-invalido", false], text.slice(0, 40));
  }
  assert.ok(good.open);
});

test("no message that is a real one slightly changed makes the referee throw", () => {
  const network = new Network(1);
  const pick = (list) => list[Math.floor(network.random() * list.length)];
  const odd = [null, true, -1, 0, 60, 1e308, 2 ** 31, "", "__proto__", [], {}, [[]], [[0, 0, 0]]];
  const mutate = (value) => {
    if (network.random() < 0.15) return pick(odd);
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, mutate(item)]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  const place = venue();
  const [good, first] = place.begin(place.join(), place.join());
  const { token } = first.last("room");
  const { id } = first.last("start");
  const real = [
    [
      "input",
      [
        [5, 0, 1, 1, -127],
        [6, 0, 0],
      ],
    ],
    ["check", 60, "0123456789abcdef"],
    ["end", 60, "0123456789abcdef"],
    ["ready", true, "facil", { a: [1] }],
    ["name", "x"],
  ];
  for (let round = 0; round < 1500; round++) {
    const client = place.open();
    client.raw(
      JSON.stringify(mutate(["hello", { ...HELLO, token, resume: { match: id, from: 3 } }])),
    );
    for (const message of [["playing", id, false], pick(real)]) {
      client.raw(JSON.stringify(mutate(message)));
    }
    client.drop();
    if (round % 100 === 0) place.wait(100);
  }
  assert.ok(good.open);
  assert.ok(
    place
      .changes()
      .every(([frame, name]) => Number.isInteger(frame) && /^(2\.|asientos$)/.test(name)),
  );
});

test("another protocol, game or version is refused with its cause", () => {
  const place = venue();
  assert.equal(motive(place.join({ protocol: 2, name: 5 })), "otro-protocolo");
  assert.equal(motive(place.join({ game: "otro" })), "juego-sin-arbitro");
  assert.deepEqual(place.join({ identity: "cd" }).last("refused").valores, {
    identidad: "cd",
    deLaSala: "ab",
  });
  assert.equal(place.referee.rooms, 0);
  place.join();
  assert.equal(motive(place.join({ game: "otro" })), "sala-de-otro-juego");
});

test("only its token gets a seat back, and nobody is told another's", () => {
  const place = venue();
  const [first, second] = place.begin(place.join(), place.join());
  const { token } = second.last("room");
  assert.match(token, /^[0-9a-f]{32}$/);
  assert.equal(place.join({ token: newSecret() }).last("start").seat, 0);
  assert.equal(place.join({ spare: token }).last("start").seat, 0);
  const back = place.join({ token });
  assert.equal(back.last("start").seat, 2);
  back.drop();
  assert.equal(place.join({ spare: token }).last("start").seat, 2);
  assert.equal(motive(second), "asiento-reclamado");
  place.wait(100);
  assert.ok(!JSON.stringify(first.heard).includes(token));
});

test("a match starts with those who are there, and with the first one's choices", () => {
  const place = venue({ game: openGame({ seats: 4 }) });
  const [gone, host, guest] = ["a", "  Ñandú\n\u202e<b>🙂".padEnd(60, "x"), "c"].map((name) =>
    place.join({ name }),
  );
  gone.drop();
  host.say("ready", true, "dificil", { nivel: 3 });
  place.wait(100);
  assert.equal(host.last("room").phase, "lobby");
  guest.say("ready", true, "facil", { nivel: 9 });
  place.wait(100);
  const { start, names, seat } = guest.last("start");
  assert.deepEqual(
    [start.dificultad, start.guardado, start.jugadores],
    ["dificil", { nivel: 3 }, 2],
  );
  assert.deepEqual([seat, names], [2, [`Ñandú <b>🙂${"x".repeat(14)}`, "c"]]);
});

test("rooms, spectators, rates and silence have limits, and what is left behind goes", () => {
  const place = venue({ rooms: 2 });
  const members = Array.from({ length: 2 + LIMITS.spectators }, () => place.join());
  assert.ok(members.every(({ open }) => open));
  assert.equal(motive(place.join()), "demasiados-espectadores");
  const lonely = place.join({}, "b");
  assert.equal(motive(place.join({}, "c")), "demasiadas-salas");
  lonely.drop();
  place.wait(100);
  const chatty = place.join({}, "c");
  for (let sent = 0; sent <= LIMITS.messagesPerSecond * LIMITS.burstSeconds; sent++) {
    chatty.say("ping", 0);
  }
  assert.equal(motive(chatty), "demasiados-mensajes");

  const stranger = place.open();
  for (const member of members) member.mute = true;
  place.wait((LIMITS.silentSeconds + 1) * 1000);
  assert.ok([stranger, ...members].every(({ open }) => !open));
  place.wait(LIMITS.emptySeconds * 1000 + 1000);
  assert.equal(place.referee.rooms, 0);
});

test("a match that ended is recorded even if all its players vanished first", () => {
  const place = venue({ game: openGame({ frames: 30 }) });
  for (const player of place.begin(place.join(), place.join())) player.drop();
  place.wait((LIMITS.abandonedSeconds + 1) * 1000);
  assert.deepEqual(
    place.reports.map(({ partida }) => partida.cuadros),
    [30],
  );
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

test("the kept dialogue of protocol 1 is still understood by both sides", () => {
  const file = new URL("samples/protocol-1.json", import.meta.url);
  const { bundle, ending, dialogue } = JSON.parse(readFileSync(file, "utf8"));
  const game = engine.abrir(bundle);
  const { id, at, start } = dialogue.find(([, , , [type]]) => type === "start")[3][1];
  const place = venue({ game, secret: () => id, seed: () => start.semilla, countdownMs: 1500 });
  const clients = [place.open(), place.open()];
  const peer = new Peer(game, { name: "" });
  peer.connect(() => {}, 0);
  for (const [time, seat, way, message] of dialogue) {
    place.now = time;
    if (way === "up") clients[seat - 1].say(...message);
    else place.referee.tick(time);
    if (way === "down" && seat === 1) peer.receive(JSON.stringify(message), time);
  }
  assert.equal(clients[0].last("start").at, at);
  assert.deepEqual(
    place.reports.map(({ partida }) => partida),
    [ending],
  );
  peer.clock.forget();
  peer.clock.note(0, 0, 0);
  for (let slice = 0; slice < 3; slice++) peer.tick(place.now + 2000);
  assert.deepEqual(peer.match.ending, ending);
  assert.ok(ending.datos.taps[0] > 0 && ending.datos.taps[1] > 0);
});

test("the manual gives each limit as it is", () => {
  const manual = readFileSync(new URL("../../docs/guides/online.md", import.meta.url), "utf8");
  const table = manual.split("## Limits")[1].split("\n## ")[0];
  const figures = [...table.matchAll(/(\d[\d,]*)( KiB)?/g)].map(
    ([, digits, kib]) => Number(digits.replaceAll(",", "")) * (kib ? 1024 : 1),
  );
  for (const [name, value] of Object.entries(LIMITS)) assert.ok(figures.includes(value), name);
});
