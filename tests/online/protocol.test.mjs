// Messages that are wrong, and those of each version of the protocol.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Scene } from "../../dist/runtime/host/library/scene.js";
import { Peer } from "../../dist/runtime/host/online/peer/peer.js";
import { FRAME_MS, newSecret } from "../../dist/runtime/host/online/protocol.js";
import { Network } from "../../dist/runtime/host/online/simulated/network.js";
import { boardOf, engine } from "./support.mjs";
import { HELLO, motive, venue } from "./venue.mjs";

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
