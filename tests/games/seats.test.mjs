// The catalogue's games for several players: alone, among friends, and when somebody drops out.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { empaquetar } from "greengames";
import { rehearse } from "../../dist/runtime/host/online/simulated/rehearsal.js";
import { root } from "../cli/support.mjs";
import { loadEngine } from "../runtime/support.mjs";

const engine = await loadEngine();
const [duel, cards] = await Promise.all(
  ["castanazo", "balsas"].map((name) => empaquetar(path.join(root, "games", name))),
);

/** Values of a recording's channel `asientos`: two seats online, and the second of them dropped. */
const TWO_ONLINE = 0x10c;
const SECOND_DROPPED = 0x12c;

/** `script` replaces the game's bot. */
function open(paquete, settings, script) {
  const ajustes = { ...paquete.manifiesto.ajustes, ...settings };
  return engine.abrir({
    ...paquete,
    manifiesto: { ...paquete.manifiesto, ajustes },
    ...(script && { bot: { codigo: `await (${script})();` } }),
  });
}

/** Plays to the end: with the bot or, given `entradas`, with those channels of a recording. */
function play(paquete, { settings, script, entradas, ...options }) {
  const game = open(paquete, settings, script);
  let match = game.crearPartida({ bot: !entradas, ...options });
  if (entradas) {
    const blank = JSON.parse(match.grabacion());
    match.cerrar();
    match = game.crearPartida({ grabacion: JSON.stringify({ ...blank, entradas }) });
  }
  match.avanzarHasta(20_000);
  const ending = { ...match.marcador(), logged: match.registro().map(({ texto }) => texto) };
  assert.deepEqual([ending.error, match.falloDelBot()], [undefined, null]);
  match.cerrar();
  game.cerrar();
  return ending;
}

test("alone there are rivals, and two friends have none", () => {
  const fighters = (jugadores) => play(duel, { jugadores, settings: { rondas: 1 } }).datos.rondas;
  const scores = (jugadores) => play(cards, { jugadores, settings: { turnos: 1 } }).datos.puntos;
  assert.deepEqual([fighters(1).length, fighters(2).length], [4, 2]);
  assert.deepEqual([scores(1).length, scores(2).length], [3, 2]);
});

test("in the duel, the game fights for a player who has dropped out, and the win is theirs", () => {
  const entradas = { asientos: [0, SECOND_DROPPED] };
  const { resultado, ganadores } = play(duel, { entradas, settings: { rondas: 2 } });
  assert.deepEqual([resultado, ganadores], ["victoria", [2]]);
});

test("at cards, a player who drops out holds a turn up for less time than one who is idle", () => {
  const settings = { turnos: 1, segundosPorTurno: 20, conMesa: false };
  const seconds = (asientos) =>
    Math.round(play(cards, { entradas: { asientos }, settings }).segundos);
  assert.equal(seconds([0, TWO_ONLINE]), 41);
  assert.ok(seconds([0, SECOND_DROPPED]) <= 29);
});

test("at cards, whoever lets their turns run out can still win, and any click takes the seat back", () => {
  const settings = { turnos: 3, segundosPorTurno: 2, conMesa: false };
  const idle = play(cards, { entradas: { asientos: [0, TWO_ONLINE] }, settings });
  assert.deepEqual([idle.resultado, idle.ganadores.length], ["victoria", 1]);
  const click = Array.from({ length: 40 }, () => [10, 1, 10, 0]).flat();
  const game = open(cards, settings);
  const blank = JSON.parse(game.crearPartida().grabacion());
  const entradas = { asientos: [0, TWO_ONLINE], "1.puntero.mantenido": click };
  const partida = { ...blank.partida, cuadros: 20_000 };
  const match = game.crearPartida({ grabacion: JSON.stringify({ ...blank, entradas, partida }) });
  match.avanzarHasta(20_000);
  // Each of its three turns waits for the person again.
  assert.ok(match.marcador().segundos > idle.segundos + 3);
});

test("at cards, a seat that the game took over goes back to whoever presses its button", () => {
  const script = async () => {
    await bot.esperarHasta(() => bot.turno());
    const late = bot.turno();
    const offer = () =>
      pantalla
        .piezas()
        .find((piece) => piece.forma === "boton" && piece.texto === "Volver" && piece.visible);
    await bot.esperarHasta(offer);
    await bot.clic(offer());
    console.log(await bot.esperarHasta(() => bot.turno() === late, { limite: 10 }));
  };
  const settings = { turnos: 2, segundosPorTurno: 1 };
  assert.deepEqual(play(cards, { jugadores: 2, script, settings }).logged, ["true"]);
});

test("at cards, a move in the last frame of a turn keeps the seat", () => {
  const script = async () => {
    await bot.esperarHasta(() => bot.turno());
    const seat = bot.turno();
    await reloj.esperar(59 / 60);
    await bot.jugar(0);
    console.log(await bot.esperarHasta(() => bot.turno() === seat, { limite: 10 }));
  };
  const settings = { turnos: 2, segundosPorTurno: 1 };
  assert.deepEqual(play(cards, { jugadores: 2, script, settings }).logged, ["true"]);
});

test("at cards, neither a seat's view nor its screen has a rival's covered card", () => {
  const script = async () => {
    let [hidden, leaks] = [0, 0];
    for (let move = 0; move < 10; move++) {
      await bot.esperarHasta(() => bot.turno());
      for (const seat of [1, 2]) {
        for (const { places, cargo } of bot.vista(seat).rafts) {
          const secret = cargo.filter((load, at) => places[at] === "x" && load.seat !== seat);
          hidden += secret.length;
          leaks += secret.filter(({ card }) => card !== null).length;
        }
      }
      const covered = bot
        .vista()
        .rafts.flatMap(({ places, cargo }) => cargo.filter((_, at) => places[at] === "x"));
      const faces = pantalla.piezas().filter((piece) => piece.imagen === "cartas.svg");
      const owners = faces.flatMap(({ visiblePara }) => visiblePara);
      if (`${owners.sort()}` !== `${covered.map(({ seat }) => seat).sort()}`) leaks += 1;
      await bot.jugar(azar.entero(0, bot.jugadas().length - 1));
    }
    console.log(hidden > 0, leaks);
  };
  const settings = { turnos: 6, segundosPorTurno: 1 };
  assert.deepEqual(play(cards, { jugadores: 2, script, settings }).logged, ["true 0"]);
});

test("the bots' matches end alike for all four seats over a poor connection", () => {
  const network = { roundTrip: 150, jitter: 30, loss: 0.05 };
  const [fight, hand] = [open(duel, { rondas: 1 }), open(cards, { turnos: 2 })].map((game) => {
    const match = game.crearPartida({ bot: true });
    match.avanzarHasta(20_000);
    const online = rehearse(game, JSON.parse(match.grabacion()), network);
    assert.deepEqual([online.differences, online.unfinished], [0, 0]);
    const { datos } = match.marcador();
    match.cerrar();
    game.cerrar();
    return { ...online, offline: datos };
  });
  assert.deepEqual([fight.rollbacks > 0, hand.rollbacks], [true, 0]);
  assert.deepEqual(hand.scoreboard.datos, hand.offline);
});
