// Pairs of matches that differ only in what the first seat may not see. It must receive the same
// bytes in both, and so must a spectator.

import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import path from "node:path";
import { test } from "node:test";
import { empaquetar } from "../../dist/node-harness/library.js";
import { Authority } from "../../dist/runtime/host/library/authority.js";
import { Scene, sees } from "../../dist/runtime/host/library/scene.js";
import { Head } from "../../dist/runtime/host/library/scene-changes.js";
import { Table } from "../../dist/runtime/host/online/simulated/table.js";
import { root } from "../cli/support.mjs";
import { generatedScene, SECRETS, STREAM } from "./generated-scene.mjs";
import { allEnded, digitsGame, engine, openGame, pairAt, reach } from "./support.mjs";

const SEEDS = Number(process.env.GREENGAMES_SECRETOS ?? 4);
const STEADY = { roundTrip: 40, jitter: 0, loss: 0 };
const [balsas, faroles] = await Promise.all(
  ["games/balsas", "examples/faroles"].map((folder) => empaquetar(path.join(root, folder))),
);

/** What the first seat and a spectator receive, as one text each. `world` is 0 or 1. */
function overheard(game, world, seats, play) {
  const table = new Table(game, 1, { semilla: world, clave: `${world}`.repeat(64) });
  const heard = [[], []];
  const into = (list) => (message) => list.push(Buffer.from(message).toString("latin1"));
  for (let seat = 0; seat < seats; seat++) {
    table.seat({ conditions: STEADY, overhear: seat === 0 ? into(heard[0]) : undefined });
  }
  table.seat({ conditions: STEADY, watch: true, overhear: into(heard[1]) });
  table.begin();
  play(table);
  assert.equal(table.match.over, false, JSON.stringify(table.reports[0]?.partida.error));
  const fingerprint = table.replay().scoreboard.huella;
  const ofSecond = JSON.stringify([...table.chairs[1].scene.pieces.values()]);
  table.close();
  game.cerrar();
  return { heard: heard.map((list) => list.join("\n")), fingerprint, ofSecond };
}

function assertSecret(playWorld) {
  const [one, other] = [0, 1].map(playWorld);
  assert.ok(one.heard.every((text) => text.length > 2000));
  assert.notEqual(one.ofSecond, other.ofSecond);
  assert.notEqual(one.fingerprint, other.fingerprint);
  assert.ok(one.heard[0] === other.heard[0], "the seat can tell the two matches apart");
  assert.ok(one.heard[1] === other.heard[1], "a spectator can tell the two matches apart");
}

/** The game as it is, with `azar` in our hands. */
const withLuck = (bundle, luck) =>
  engine.abrir({
    ...bundle,
    juego: { codigo: `${STREAM} const azar = ${luck};\n${bundle.juego.codigo}` },
  });

function tap(table, { peer }, action, frame) {
  reach(table, frame);
  for (const acciones of [[action], []]) peer.press({ jugadores: [{ acciones }] });
}

/** The rivals hold other cards, look at others, and put others under the tarp. */
const raftsWorld = (seed) => (world) => {
  const luck = `((open, hidden, piles) => ({
    entero: (least, most) => least + Math.floor(open() * (most - least + 1)),
    mezclar(list) {
      if (list.includes("x")) return [...list];
      const draw = piles++ === 0 ? open : hidden;
      return list.map((card) => [draw(), card]).sort(([a], [b]) => a - b).map(([, card]) => card);
    },
  }))(stream(${seed}), stream(${seed + 100 + world * 100}), 0)`;
  return overheard(withLuck(balsas, luck), world, 3, (table) => {
    for (const [move, lane] of [1, 2, 2, 3, 3, 3].entries()) {
      const start = 140 + 90 * move;
      reach(table, start);
      const chair = table.chairs[table.match.core.turn - 1];
      const differs = world === 1 && chair !== table.chairs[0];
      if (differs) tap(table, chair, "carta4", start + 2);
      tap(table, chair, differs ? "carta2" : "carta1", start + 12);
      tap(table, chair, `balsa${lane}`, start + 30);
    }
    reach(table, 720);
  });
};

/** The rivals roll other dice, and point elsewhere before each bid. */
const diceWorld = (seed) => (world) => {
  const luck = `((open, hidden, dice) => ({
    entero: (least, most) => least + Math.floor((dice++ < 4 ? open : hidden)() * (most - least + 1)),
    elegir: (list) => list[Math.floor(open() * list.length)],
  }))(stream(${seed}), stream(${seed + 100 + world * 100}), 0)`;
  return overheard(withLuck(faroles, luck), world, 4, (table) => {
    for (let bid = 0; bid < 6; bid++) {
      reach(table, 30 + 60 * bid);
      const { peer } = table.chairs[table.match.core.turn - 1];
      const x = peer === table.chairs[0].peer ? 240 : 240 + 124 * world;
      for (const mantenido of [false, true, false]) {
        peer.press({ jugadores: [{ puntero: { x, y: 482, mantenido } }] });
      }
      reach(table, 50 + 60 * bid);
      peer.press({ jugada: 2 });
    }
    reach(table, 400);
    assert.ok([...table.chairs[0].scene.pieces.values()].some(({ look }) => /×/.test(look.texto)));
  });
};

const sceneGame = (seed, world, shown) =>
  openGame({ script: generatedScene(seed, world, shown), seats: 3, secreto: true });

const sceneWorld = (seed, shown) => (world) =>
  overheard(sceneGame(seed, world, shown), world, 3, (table) => {
    reach(table, 20);
    table.chairs[1].peer.press({ jugadores: [{ puntero: { x: 50 + 300 * world, y: 50 } }] });
    reach(table, 200);
  });

for (const [name, worldOf] of Object.entries({
  balsas: raftsWorld,
  faroles: diceWorld,
  "generated scenes": sceneWorld,
})) {
  test(`${name}: a seat receives the same bytes, whatever it may not see`, () => {
    for (let seed = 1; seed <= SEEDS; seed++) assertSecret(worldOf(seed));
  });

  test(`${name}: that check fails when the filter lets one frame of another seat's through`, (t) => {
    const { view } = Authority.prototype;
    t.mock.method(Authority.prototype, "view", function (seat, ...rest) {
      if (seat !== 1 || this.frame !== 180) return view.call(this, seat, ...rest);
      // A page reads nothing after a still head, so only a program would notice.
      this.forget(2);
      const { numbers, cells, text } = view.call(this, 2, false, true);
      this.forget(2);
      return { numbers: Float64Array.of(Head.still, this.frame, ...numbers), cells, text };
    });
    assert.throws(() => assertSecret(worldOf(1)), /the seat can tell/);
  });
}

test("that check fails for each kind of secret, when it alone is shown", () => {
  for (const kind of Object.keys(SECRETS)) {
    assert.throws(() => assertSecret(sceneWorld(1, kind)), /the seat can tell/, kind);
  }
});

test("what a seat is sent draws what the whole scene would, in the same order", () => {
  const start = {
    semilla: 1,
    dificultad: "normal",
    guardado: null,
    jugadores: 3,
    nombres: [],
    reloj: 0,
  };
  const DRAWN = [
    "forma",
    "color",
    "borde",
    "imagen",
    "texto",
    "ancho",
    "alto",
    "puntos",
    "renglones",
  ];
  const picture = (scene, seat) => {
    const placeOf = (id) =>
      scene.pieces.get(id) && [scene.pieces.get(id).x, scene.pieces.get(id).y];
    const paints = ({ look, opacidad }) =>
      look.forma === "boton" || (opacidad > 0 && (look.color || look.imagen || look.borde));
    const drawn = [...scene.pieces.values()].filter((piece) => sees(seat, piece) && paints(piece));
    return drawn
      .filter(({ mask }) => scene.pieces.get(mask)?.look.nombre !== "secret")
      .map((piece) => [
        ...[piece.x, piece.y, piece.capa, piece.escala, piece.opacidad, piece.cells?.values.join()],
        ...[placeOf(piece.mask), placeOf(piece.sorter), ...DRAWN.map((key) => piece.look[key])],
      ]);
  };
  for (const game of [engine.abrir(balsas), ...[1, 2, 3].map((seed) => sceneGame(seed, 0))]) {
    const [referee, page] = [game.crearAuthority(start), game.crearRollback(start)];
    const [sent, whole] = [new Scene(), new Scene()];
    for (let frame = 0; frame <= 240; frame++) {
      referee.advance(frame);
      page.advance(frame);
      sent.apply(referee.view(1, false, true));
      whole.apply(page.changes());
      if (frame % 3 === 0) assert.deepEqual(picture(sent, 1), picture(whole, 1), `frame ${frame}`);
    }
    assert.ok(sent.pieces.size > 20 && sent.pieces.size < whole.pieces.size);
    for (const open of [referee, page]) open.close();
    game.cerrar();
  }
});

test("a recording is given out only once the match is over, and a restart loses no request", (t) => {
  const [table, ...chairs] = pairAt(t, digitsGame({ moves: 2, patience: 1 }));
  const [first, second] = chairs.map(({ peer }) => peer);
  // As a modified page would: a real one holds the request back.
  first.match.send(["recording"]);
  reach(table, 50);
  assert.equal(first.match.recording, null);
  assert.ok(table.runUntil(() => allEnded(table)));
  first.order("recording");
  assert.ok(table.runUntil(() => first.match.recording));
  assert.equal(first.match.recording, table.reports[0].grabacion);

  table.crash();
  second.order("recording");
  assert.ok(table.runUntil(() => second.match.recording));
});

test("with a key, azar is ChaCha20's and owes nothing to the seed, and no seed vouches for it", () => {
  const script = "juego.anotar('draws', [azar.numero(), Math.random()]); juego.terminar();";
  const game = openGame({ script });
  const words = ["0001020304050607", "08090a0b0c0d0e0f", "1011121314151617", "f8f9fafbfcfdfeff"];
  let key = Buffer.from(words.join(""), "hex").swap64();
  const draws = [1, 2].map(() => {
    const block = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(64));
    key = block.subarray(0, 32);
    return Number(block.readBigUInt64LE(32) >> 11n) / 2 ** 53;
  });
  for (const semilla of [1, 2]) {
    const match = game.crearPartida({ semilla, clave: words.join("") });
    assert.deepEqual(match.marcador().datos.draws, draws);
    assert.ok(game.verificar(match.grabacion()).valida);
    assert.equal(game.verificar(match.grabacion(), { semilla }).motivo, "grabada-con-clave");
    match.cerrar();
  }
  assert.throws(() => game.crearPartida({ clave: "abc" }), /64/);
});
