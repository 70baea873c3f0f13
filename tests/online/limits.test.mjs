// What one visitor can take of a referee.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seatControls } from "../../dist/runtime/host/online/controls.js";
import { LIMITS } from "../../dist/runtime/host/online/limits.js";
import { InputLog } from "../../dist/runtime/host/online/referee/input-log.js";
import { Member } from "../../dist/runtime/host/online/referee/member.js";
import { Reception } from "../../dist/runtime/host/online/referee/reception.js";
import { openGame } from "./support.mjs";
import { motive, venue } from "./venue.mjs";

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
