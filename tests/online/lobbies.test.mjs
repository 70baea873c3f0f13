// Who gets a seat, and how a match comes to start.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support.mjs";
import { motive, venue } from "./venue.mjs";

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
