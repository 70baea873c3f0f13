// The real peers and referee, over the simulated network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seatControls } from "../../dist/runtime/host/online/controls.js";
import { Table } from "../../dist/runtime/host/online/simulated/table.js";
import { playRoughMatch } from "./rough-match.mjs";
import {
  allEnded,
  boardOf,
  digitsGame,
  engine,
  fullTable,
  GOOD_LINE,
  openGame,
  pairAt,
  reach,
  SCRAMBLE,
  wait,
} from "./support.mjs";

const MATCHES = Number(process.env.GREENGAMES_PARTIDAS_EN_RED ?? 18);

/** The same identity, and a rule that differs from frame 100 on. */
const perturbed = (bundle) =>
  engine.abrir({
    ...bundle,
    juego: {
      codigo: `${SCRAMBLE} juego.alCuadro(() => reloj.cuadro === 100 && azar.entero(0, 9));`,
    },
  });

test(`${MATCHES} matches over bad networks end as their recordings do, with every tap once`, (t) => {
  const totals = { taps: 0, rollbacks: 0, reconnections: 0 };
  for (let seed = 1; seed <= MATCHES; seed++) {
    for (const [key, value] of Object.entries(playRoughMatch(seed))) totals[key] += value;
  }
  t.diagnostic(JSON.stringify(totals));
  assert.ok(totals.taps > 10 * MATCHES && totals.reconnections > MATCHES / 2);
});

test("that check fails when one peer plays by other rules", () => {
  assert.throws(() => playRoughMatch(1, perturbed), /the fingerprints differ/);
});

test("the referee says who strayed, even one against one, and keeps the recording", (t) => {
  for (const stray of [0, 1]) {
    const game = openGame({ frames: 300 });
    const chair = (seat) => ({ game: seat === stray ? perturbed(game.paquete) : game });
    const { table } = fullTable(t, game, { chair });
    table.begin();
    assert.ok(table.runUntil(() => allEnded(table)));
    assert.deepEqual(
      table.reports.map(({ desviados, partida }) => [desviados, partida.resultado]),
      [
        [[stray + 1], null],
        [[], "fin"],
      ],
    );
    for (const { grabacion } of table.reports) assert.ok(game.verificar(grabacion).valida);
    const { players } = table.chairs[0].peer.room;
    assert.deepEqual([players[stray].strayed, players[1 - stray].strayed], [true, false]);
  }
});

test("a peer that claims an ending does not end the match", (t) => {
  const game = openGame({ frames: 300 });
  const chair = (seat) => ({ game: seat === 1 ? openGame({ frames: 30 }) : game });
  const { table } = fullTable(t, game, { chair });
  table.begin();
  assert.ok(table.runUntil(() => allEnded(table)));
  assert.deepEqual(table.reports[0].desviados, [2]);
  assert.equal(table.reports.at(-1).partida.cuadros, 300);
});

test("at 150 ms with 30 of jitter, under 1% of frames stall, and rollbacks fall evenly", (t) => {
  const chair = (seat) => ({
    conditions: { roundTrip: 150, jitter: 30, loss: 0 },
    drift: seat === 0 ? 0.005 : -0.005,
  });
  const { table } = fullTable(t, openGame({ frames: 3600 }), { chair });
  table.begin();
  assert.ok(table.runUntil(() => allEnded(table), 90_000));
  const [a, b] = table.chairs.map(({ peer }) => peer.match.tally);
  t.diagnostic(JSON.stringify([a, b, table.chairs.map(({ bytes }) => bytes / 60)]));
  assert.ok(a.stalled < 36 && b.stalled < 36);
  for (const key of ["rollbacks", "corrected"]) {
    assert.ok(a[key] > 100 && Math.abs(a[key] / (a[key] + b[key]) - 0.5) < 0.06, key);
  }
  assert.ok(table.chairs.every(({ bytes }) => bytes / 60 < 4000));
});

test("one's own tap shows in the second frame after it, and each tap sounds once", (t) => {
  const sounds = [];
  const pressedAt = [];
  const shownAt = [];
  const conditions = { roundTrip: 200, jitter: 20, loss: 0 };
  let refreshes = 0;
  const hands = (match) => {
    const down = ++refreshes % 40 === 0;
    if (down) pressedAt.push(refreshes);
    match.press({ jugadores: [{ acciones: down ? ["saltar"] : [] }] });
  };
  const show = ({ effects }) => {
    for (const { archivo } of effects) {
      sounds.push(archivo);
      if (archivo === "tap0.wav") shownAt.push(refreshes);
    }
  };
  const chair = (seat) => (seat === 0 ? { conditions, hands, show } : { conditions });
  const { table, players } = fullTable(t, openGame({ frames: 590 }), { chair, lastTap: 500 });
  table.begin();
  assert.ok(table.runUntil(() => allEnded(table)));
  assert.equal(shownAt.length, 14);
  for (const [index, shown] of shownAt.entries()) assert.ok(shown - pressedAt[index] <= 2);
  assert.equal(sounds.filter((file) => file === "tap1.wav").length, players[1].taps);
});

test("a frozen player stalls nobody, is shown as dropped, and catches up", (t) => {
  const { table } = fullTable(t, openGame({ frames: 900 }));
  const [awake, asleep] = table.chairs;
  table.begin();
  reach(table, 100);
  asleep.frozen = true;
  reach(table, 700);
  assert.equal(awake.peer.room.players[1].connected, false);
  asleep.frozen = false;
  assert.ok(table.runUntil(() => allEnded(table)));
  assert.equal(awake.peer.match.tally.stalled, 0);
  assert.deepEqual(asleep.peer.match.ending, awake.peer.match.ending);
});

test("a reload gets its seat back, a latecomer watches, and both take part in the rematch", (t) => {
  const { table } = fullTable(t, openGame({ frames: 400 }));
  table.begin();
  reach(table, 150);
  table.chairs[0].reload();
  const watcher = table.seat({ conditions: GOOD_LINE });
  for (const round of [1, 2]) {
    assert.ok(table.runUntil(() => allEnded(table) && watcher.peer.room.phase === "over"));
    assert.deepEqual(
      table.chairs.map(({ peer }) => [peer.match.info.seat, peer.match.ending.huella]),
      [1, 2, 0].map((seat) => [seat, table.reports[round - 1].partida.huella]),
    );
    assert.ok(table.begin());
  }
  assert.notEqual(table.reports[0].partida.huella, table.reports[1].partida.huella);
});

test("a game too heavy to replay in time gets more delay, and then fewer frames to replay", (t) => {
  const conditions = { roundTrip: 200, jitter: 10, loss: 0 };
  const chair = (seat) => ({ conditions, frameCost: seat === 0 ? 0.1 : 3 });
  const { table } = fullTable(t, openGame({ frames: 900 }), { chair });
  table.begin();
  assert.ok(table.runUntil(() => allEnded(table)));
  const [light, heavy] = table.chairs.map(({ peer }) => peer.match);
  const depth = ({ tally }) => tally.corrected / tally.rollbacks;
  assert.equal(light.delay.frames, 2);
  assert.ok(heavy.delay.frames >= 10);
  assert.ok(depth(heavy) < depth(light) / 2);
});

test("a secret match guesses no move, and sends almost nothing while people think", (t) => {
  const conditions = { roundTrip: 200, jitter: 0, loss: 0 };
  const [table, mover, other] = pairAt(t, digitsGame({ patience: 100 }), () => ({ conditions }));
  reach(table, 60);
  const pressedAt = table.network.now;
  mover.peer.press({ jugada: 7 });
  assert.ok(table.runUntil(() => boardOf(other.scene) === ">7"));
  const took = table.network.now - pressedAt;
  assert.ok(took >= 200 && took < 200 + 4 * 17, `${took} ms`);
  const before = other.bytes;
  wait(table, 20_000);
  assert.ok((other.bytes - before) / 20 < 100);
  assert.ok(Math.abs(other.scene.cuadro - table.match.log.closed) < 12);
});

test("a real-time game can ask to be secret, and a game of turns not to be", (t) => {
  const { table, players } = fullTable(t, openGame({ frames: 300, secreto: true }), {
    lastTap: 200,
  });
  table.begin();
  assert.ok(table.runUntil(() => allEnded(table)));
  const [{ partida, grabacion }] = table.reports;
  const taps = players.map((player) => player.taps);
  assert.deepEqual(partida.datos.taps.slice(0, 2), taps);
  assert.ok(table.game.verificar(grabacion).valida);
  for (const { peer, effects } of table.chairs) {
    assert.deepEqual([peer.match.info.secret, effects.length], [true, taps[0] + taps[1]]);
  }

  const isSecret = (options) => pairAt(t, openGame(options))[1].peer.match.info.secret;
  const rules = "({ acciones: () => [], etiqueta: String, vista: () => 0, jugar() {} })";
  assert.equal(isSecret({ script: `juego.turnos${rules}`, secreto: false }), false);
  assert.equal(isSecret({ script: `await reloj.esperar(5); juego.turnos${rules}` }), true);
  assert.equal(isSecret({ script: `juego["tur" + "nos"]${rules}` }), true);
  assert.equal(isSecret({ script: "juego.puntaje = juego.ajustes.turnos ?? 0" }), false);
});

test("a game reads its players' names, which its recording holds", (t) => {
  const script = `juego.anotar("names", [1, 2].map((n) => entrada.jugador(n).nombre));
    reloj.despues(1, () => juego.terminar());`;
  const [table] = pairAt(t, openGame({ script }), (seat) => ({ name: ["Ñandú 🙂", ""][seat] }));
  assert.ok(table.runUntil(() => allEnded(table)));
  const [{ partida, grabacion }] = table.reports;
  assert.deepEqual(partida.datos.names, ["Ñandú 🙂", ""]);
  assert.ok(table.game.verificar(grabacion).valida);
  const renamed = JSON.stringify({ ...JSON.parse(grabacion), nombres: ["Otro", ""] });
  assert.equal(table.game.verificar(renamed).codigo, "HUELLA_DISTINTA");
});

test("a game knows its seats from the start, and sees a player drop and return", (t) => {
  const script = `const seen = [];
    const look = () => {
      const now = [entrada.enLinea, ...[1, 2, 3].map((n) => entrada.jugador(n).conectado)].join();
      if (now !== seen.at(-1)) seen.push(now);
      juego.anotar("seen", seen);
    };
    look();
    juego.alCuadro(() => (reloj.cuadro < 300 ? look() : juego.terminar()));`;
  const table = new Table(openGame({ script, seats: 3 }), 1);
  t.after(() => table.close());
  const [, second] = [1, 2].map(() => table.seat({ conditions: GOOD_LINE }));
  table.begin();
  reach(table, 60);
  second.drop();
  assert.ok(table.runUntil(() => allEnded(table)));
  const [{ partida, grabacion }] = table.reports;
  const both = "true,true,true,false";
  assert.deepEqual(partida.datos.seen, [both, "true,true,false,false", both]);
  assert.ok(table.game.verificar(grabacion).valida);
});

test("a move counts only from the seat whose turn it is, and a typed letter comes once", (t) => {
  const script = `const played = [];
    juego.turnos({ acciones: () => ["a", "b"], etiqueta: String, vista: () => 0,
      turno: () => 1 + (played.length % 2), jugar: (move, seat) => played.push(move + seat) });
    let typed = "";
    juego.alCuadro(() => {
      typed += entrada.jugador(2).letra;
      juego.anotar("all", [played, typed]);
      if (reloj.cuadro === 240) juego.terminar();
    });`;
  const table = new Table(openGame({ script }), 1);
  t.after(() => table.close());
  const [first, second] = [1, 2].map(() => table.seat({ conditions: GOOD_LINE }));
  table.begin();
  const moves = [
    [second, 0],
    [first, 1],
    [first, 1],
    [second, 0],
  ];
  for (const [index, [chair, jugada]] of moves.entries()) {
    reach(table, 30 * (index + 1));
    // Out of turn a page knows no moves, so this sends one as a modified page could.
    const values = seatControls(table.game.canales).controls.map(() => 0);
    chair.peer.match.hold(values.with(-1, table.match.core.moveName(jugada)));
  }
  for (const letra of "allá") second.peer.press({ jugadores: [{ letra }] });
  assert.ok(table.runUntil(() => allEnded(table)));
  assert.deepEqual(table.reports[0].partida.datos.all, [["b1", "a2"], "allá"]);
});

test("what the start of the script sounds is heard once, when the countdown ends", (t) => {
  const heard = [];
  const chair = () => ({
    show: ({ effects }) => heard.push(...effects.map(() => table.network.now)),
  });
  const { table } = fullTable(t, openGame({ script: 'sonido.tocar("go.wav")' }), { chair });
  table.begin();
  reach(table, 60);
  assert.equal(heard.length, 2);
  assert.ok(heard.every((time) => Math.abs(time - table.match.at) < 100));
});

test("a peer refuses a change that its game has no channel for", (t) => {
  const { table } = fullTable(t, openGame());
  table.begin();
  reach(table, 10);
  for (const change of [
    [99, 999, 0],
    [99, -1, 0],
    [99, 0, 2],
  ]) {
    const text = JSON.stringify(["frames", 10, 0, change]);
    assert.throws(() => table.chairs[0].peer.receive(text, 0), { motivo: "cambio-imposible" });
  }
});
