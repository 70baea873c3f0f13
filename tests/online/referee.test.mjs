// The referee alone, told by hand what peers would say, and what they should not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Scene } from "../../dist/runtime/host/library/scene.js";
import { seatControls } from "../../dist/runtime/host/online/controls.js";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import { Peer } from "../../dist/runtime/host/online/peer/peer.js";
import { FRAME_MS, newSecret } from "../../dist/runtime/host/online/protocol.js";
import { InputLog } from "../../dist/runtime/host/online/referee/input-log.js";
import { Member } from "../../dist/runtime/host/online/referee/member.js";
import { Reception } from "../../dist/runtime/host/online/referee/reception.js";
import { Referee } from "../../dist/runtime/host/online/referee/referee.js";
import { refereedGame } from "../../dist/runtime/host/online/referee/refereed-game.js";
import { replay } from "../../dist/runtime/host/online/referee/replay.js";
import { MemoryArchive } from "../../dist/runtime/host/online/simulated/memory-archive.js";
import { Network } from "../../dist/runtime/host/online/simulated/network.js";
import { boardOf, controlOf, engine, openGame } from "./support.mjs";

const HELLO = { protocol: 2, game: "prueba", identity: "ab", name: "" };

function venue({ game = openGame(), rooms, ...setting } = {}) {
  const archive = new MemoryArchive((run) => run());
  const refereed = refereedGame(game, "");
  const place = { now: 0, reports: archive.reports, archive, game };
  place.referee = new Referee(
    {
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
    },
    rooms,
  );
  const clients = [];
  place.open = (room = "a", account = undefined) => {
    const client = { heard: [], open: true };
    const line = {
      account,
      send: (message) => typeof message === "string" && client.heard.push(JSON.parse(message)),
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

test("a seat that fills its share of a match is refused, also after a restart, and no other is", () => {
  const table = seatControls(openGame({ seats: 4 }).canales);
  const x = table.controls.findIndex(({ kind }) => kind === "position");
  const [log, restored] = [new InputLog(table, 4), new InputLog(table, 4)];
  const isRefused = ({ why }) => why.motivo === "partida-desmedida";
  assert.throws(() => {
    for (let sent = 0; sent < LIMITS.changes; sent++) log.add(0, [0, x, 1 + (sent % 2)]);
  }, isRefused);
  assert.ok(4 * (log.changes.length / 3) < LIMITS.changes);
  restored.restore(log.changes, 0, log.taken);
  assert.throws(() => restored.add(0, [0, x, 3]), isRefused);
  restored.add(1, [0, x, 3]);
});

test("bundles are rationed by their size, however many are asked for at once", async () => {
  const bundle = { juego: { codigo: "x".repeat(2 ** 20) } };
  const reception = new Reception({ findBundle: async () => bundle }, { fail: assert.ifError });
  const ask = (address, now) =>
    new Promise((close) => {
      const member = new Member({ address, send() {}, close }, now);
      reception.serve(member, { about: "bundle", room: "a" }, now);
    });
  const served = async (addresses, now = 0) =>
    (await Promise.all(addresses.map((address) => ask(address, now)))).filter((why) => !why).length;
  assert.equal(await served(Array(200).fill("one")), LIMITS.bundleMiBPerMinute);
  assert.equal(await served(["other"]), 1);
  assert.equal(await served(["one"], 10_000), 1);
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
    `["bring",[${deep}]]`,
    JSON.stringify(["hello", { ...HELLO, token: newSecret() }]),
  ];
  const place = venue();
  const [good, first] = place.begin(place.join(), place.join());
  const { token } = first;
  place.wait(500);
  for (const text of bad) {
    const client = place.join({ token });
    client.say("playing", client.last("start").id);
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
  const { token } = first;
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
    ["bring", [{ a: [1] }]],
    ["remove", 1],
    ["away", true],
    ["name", "x"],
  ];
  for (let round = 0; round < 1500; round++) {
    const client = place.open();
    client.raw(
      JSON.stringify(
        mutate(["hello", { ...HELLO, token, resume: { match: id, epoch: 1, from: 3 } }]),
      ),
    );
    for (const message of [["playing", id], pick(real)]) {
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
  assert.equal(motive(place.join({ protocol: 3, name: 5 })), "otro-protocolo");
  assert.equal(motive(place.join({ game: "otro" })), "juego-sin-arbitro");
  assert.deepEqual(place.join({ identity: "cd" }).last("refused").valores, {
    identidad: "cd",
    deLaSala: "ab",
  });
  assert.equal(place.referee.rooms.length, 0);
  place.join();
  assert.equal(motive(place.join({ game: "otro" })), "sala-de-otro-juego");
});

test("only its token gets a seat back, which is neither stored nor told", () => {
  const place = venue();
  const [first, second] = place.begin(place.join(), place.join());
  const { token } = second;
  assert.equal(place.join().last("start").seat, 0);
  assert.equal(place.join({ token }).last("start").seat, 2);
  assert.equal(motive(second), "asiento-reclamado");
  place.wait(1500);
  assert.ok(!JSON.stringify([first.heard, place.archive.rooms.get("a").record]).includes(token));
});

test("a seat follows its account to another device, and is reported with it", () => {
  const place = venue({ game: openGame({ frames: 30 }) });
  const [first, second] = place.begin(place.join({ account: "ana@1" }), place.join());
  assert.equal(place.join({ token: first.token, account: "eva@2" }).last("start").seat, 0);
  assert.equal(place.join({ account: "ana@1" }).last("start").seat, 1);
  place.wait(1000);
  second.say("end", 30, "0123456789abcdef");
  place.wait(100);
  assert.deepEqual(place.reports[0].cuentas, ["ana@1", null]);
  assert.doesNotMatch(JSON.stringify(second.heard), /ana@1/);
});

test("a lobby waits for whoever dropped, keeps its choices, and starts when its host says", () => {
  const place = venue({ game: openGame({ seats: 4 }) });
  const names = ["  Ñandú\n\u202e<b>🙂".padEnd(60, "x"), "b", "c"];
  const [host, gone, guest] = names.map((name) => place.join({ name }));
  host.say("difficulty", "dificil");
  host.say("bring", [{ nivel: 3 }]);
  for (const order of [
    ["difficulty", "facil"],
    ["bring", [{ nivel: 9 }]],
    ["begin"],
    ["remove", 1],
  ]) {
    guest.say(...order);
  }
  gone.drop();
  for (const player of [host, guest]) player.say("ready", true);
  host.drop();
  place.wait(300);
  const back = place.join({ token: host.token });
  place.wait(5000);
  const { phase, players, difficulty } = back.last("room");
  assert.deepEqual([phase, players[0].ready, difficulty], ["lobby", true, "dificil"]);
  back.say("begin");
  place.wait(100);
  const { start, names: seated, seat, ownsProgress } = guest.last("start");
  assert.deepEqual(
    [start.dificultad, start.guardado, start.jugadores],
    ["dificil", '{"nivel":3}', 2],
  );
  assert.deepEqual([seat, seated], [2, [`Ñandú <b>🙂${"x".repeat(14)}`, "c"]]);
  assert.deepEqual([ownsProgress, back.last("start").ownsProgress], [false, true]);
  assert.equal(guest.last("room").code, null);
});

test("a match starts with no progress unless its host brings theirs, and takes it when they go", () => {
  const place = venue({ game: openGame({ seats: 3 }) });
  const [host, ...others] = [place.join(), place.join(), place.join()];
  host.say("bring", [{ nivel: 3 }]);
  host.say("leave");
  place.wait(100);
  assert.deepEqual([motive(host), others[0].last("room").players.length], ["asiento-dejado", 2]);
  const { start, ownsProgress } = place.begin(...others)[0].last("start");
  assert.deepEqual([start.guardado, ownsProgress], [null, false]);
});

test("progress that no match could start with ends that connection alone, and none is held parsed", () => {
  const place = venue();
  const [{ token }, guest] = [place.join(), place.join()];
  const keys = Object.fromEntries(Array.from({ length: 1025 }, (_, key) => [key, 0]));
  for (const text of ['"\\ud800"', JSON.stringify(keys), `[${Array(16_000).fill("1e20")}]`]) {
    const host = place.join({ token });
    host.raw(`["bring",[${text}]]`);
    assert.equal(motive(host), "progreso-invalido", text.slice(0, 20));
  }
  const bulky = `[${Array(20_000).fill("{}")}]`;
  place.join({ token }).raw(`["bring",[${bulky}]]`);
  place.wait(1500);
  assert.ok(guest.open);
  assert.equal(place.archive.rooms.get("a").record.seating.progress.text, bulky);
});

test("whoever the host removes stays out, and the room's code changes", () => {
  const place = venue();
  const [host, pest] = [place.join(), place.join({ account: "pest" })];
  const { code, players } = host.last("room");
  host.say("remove", players[1].id);
  place.wait(100);
  const again = [place.join({ token: pest.token }), place.join({ account: "pest" })];
  assert.deepEqual([pest, ...again].map(motive), Array(3).fill("expulsado"));
  assert.equal(host.last("room").players.length, 1);
  assert.notEqual(host.last("room").code, code);
});

test("a public room has no code, frees a seat that was left, and starts without an idler", () => {
  const place = venue();
  const [first, gone] = [1, 2].map(() => place.join({ anyone: true }));
  assert.equal(motive(place.join({ anyone: true })), "sala-llena");
  gone.drop();
  place.wait(11_000);
  place.join({ anyone: true });
  place.wait(15_000);
  assert.deepEqual([first.last("room").code, first.last("room").phase], [null, "lobby"]);
  place.wait(6000);
  assert.equal(first.last("room").phase, "playing");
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
  place.wait(LIMITS.unwatchedSeconds * 1000 + 1000);
  assert.equal(place.referee.rooms.length, 0);
});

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

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8"));

test("a page of protocol 1 is refused with its cause", () => {
  const { bundle, dialogue } = sample("protocol-1.json");
  const client = venue({ game: engine.abrir(bundle) }).open();
  client.say(...dialogue[0][3]);
  assert.deepEqual(client.last("refused").valores, { protocolo: 1, delArbitro: 2 });
});

test("the kept dialogues of protocol 2 are still understood by both sides", () => {
  for (const { bundle, ending, dialogue } of sample("protocol-2.json")) {
    const game = engine.abrir(bundle);
    const { id } = dialogue.find(([, , , [type]]) => type === "start")[3][1];
    const place = venue({ game, secret: () => id.repeat(2), countdownMs: 1500 });
    const clients = [place.open(), place.open()];
    const [peer, scene] = [new Peer(game, { name: "", token: id }), new Scene()];
    peer.connect(() => {}, 0);
    for (const [time, seat, way, message] of dialogue) {
      for (; place.now + FRAME_MS < time; place.now += FRAME_MS) place.tick();
      if (way === "up") clients[seat - 1].say(...message);
      if (way === "up" || seat !== 1) continue;
      const isPacket = typeof message === "string";
      peer.receive(isPacket ? Buffer.from(message, "base64") : JSON.stringify(message), time);
    }
    assert.deepEqual(place.reports[0].partida.datos, ending.datos);
    for (let slice = 1; slice < 9; slice++) peer.tick(place.now + 2000 * slice);
    assert.deepEqual(peer.match.ending, ending);
    for (const changes of peer.match.takeScenes?.() ?? []) scene.apply(changes);
    assert.equal(boardOf(scene), ending.datos.board);
  }
});

test("the manual gives each limit as it is", () => {
  const manual = readFileSync(
    new URL("../../docs/reference/deployment.md", import.meta.url),
    "utf8",
  );
  const table = manual.split("## Limits")[1].split("\n## ")[0];
  const figures = [...table.matchAll(/(\d[\d,]*)( KiB)?/g)].map(
    ([, digits, kib]) => Number(digits.replaceAll(",", "")) * (kib ? 1024 : 1),
  );
  for (const [name, value] of Object.entries(LIMITS)) assert.ok(figures.includes(value), name);
});
