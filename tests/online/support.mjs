// A small game for several, and matches of it over the simulated network.

import { seatControls } from "../../dist/runtime/host/online/controls.js";
import { Table } from "../../dist/runtime/host/online/simulated/table.js";
import { bundleOf, loadEngine } from "../runtime/support.mjs";

export const engine = await loadEngine();

/** Balls that push each other about. It counts each seat's taps, and sounds each one. */
export const SCRAMBLE = `
  mundo.crear({ y: -1, ancho: 40, cuerpo: "fijo" });
  const taps = [0, 0, 0, 0];
  const balls = Array.from({ length: juego.ajustes.seats }, (_, seat) => {
    const ball = mundo.crear({ x: seat * 1.2, y: 0, forma: "circulo", cuerpo: "dinamico" });
    juego.alCuadro(() => {
      const hands = entrada.jugador(seat + 1);
      ball.vx += hands.eje("x") * 0.3 - ball.x * 0.02;
      if (!hands.pulsada("saltar")) return;
      taps[seat]++;
      ball.vy = 2 + azar.entero(0, 2);
      sonido.tocar("tap" + seat + ".wav");
    });
  });
  juego.alCuadro(() => {
    if (reloj.cuadro < juego.ajustes.frames) return;
    juego.anotar("taps", taps);
    juego.terminar();
  });`;

export function sharedBundle({ script = SCRAMBLE, seats = 2, frames = 600, ...manifest } = {}) {
  const bundle = bundleOf(script);
  Object.assign(bundle.manifiesto, {
    jugadores: seats,
    limiteSegundos: 600,
    ajustes: { seats, frames },
    ...manifest,
  });
  return bundle;
}

export const openGame = (options) => engine.abrir(sharedBundle(options));

export const controlOf = (game, kind) =>
  seatControls(game.canales).controls.findIndex((control) => control.kind === kind);

/** Steers at random and taps for one frame or a few, up to a frame. `taps` counts them. */
function restlessHands(network, lastFrame) {
  const state = { taps: 0, down: false, x: 0 };
  state.hands = (match) => {
    const flips = network.random() < (state.down ? 0.5 : 0.06);
    if (flips && (state.down || match.position < lastFrame)) {
      state.down = !state.down;
      state.taps += Number(state.down);
    }
    if (network.random() < 0.05) state.x = Math.floor(network.random() * 3) - 1;
    const acciones = state.down ? ["saltar"] : [];
    match.press({ jugadores: [{ acciones, ejes: { x: state.x } }] });
  };
  return state;
}

export const GOOD_LINE = { roundTrip: 60, jitter: 5, loss: 0 };

/** A table with a restless player in each seat. `chair` gives a seat's own options. */
export function fullTable(t, game, { seed = 1, chair = () => ({}), lastTap = Infinity } = {}) {
  const table = new Table(game, seed);
  t?.after(() => table.close());
  const players = Array.from({ length: game.paquete.manifiesto.jugadores }, (_, seat) => {
    const player = restlessHands(table.network, lastTap);
    table.seat({ conditions: GOOD_LINE, hands: player.hands, ...chair(seat, table.network) });
    return player;
  });
  return { table, players };
}

export const allEnded = (table) =>
  table.match?.over &&
  table.referee.rooms[0].journal.isSafe &&
  table.chairs.every(({ peer }) => peer.match?.ending?.resultado === "fin");

export const reach = (table, frame) => table.runUntil(() => table.match?.log.closed >= frame);

export const wait = (table, ms) => table.runUntil(() => false, ms);

/**
 * Each seat adds two digits in a row to a text that all see, so a move that was played twice would
 * show. One who is gone, or thinks for ten seconds, has a dash written for them.
 */
export const DIGITS = `
  const board = pantalla.texto({ x: 160, y: 100, texto: ">" });
  const mover = () => 1 + (((board.texto.length - 1) >> 1) % 2);
  let since = 0;
  function play(digit) {
    board.texto += digit;
    since = reloj.ahora;
    juego.anotar("board", board.texto);
    if (board.texto.length > juego.ajustes.moves) juego.terminar();
  }
  juego.turnos({ turno: mover, acciones: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], etiqueta: String,
    vista: () => board.texto, jugar: play });
  juego.alCuadro(() => {
    const isLate = reloj.ahora - since > juego.ajustes.patience;
    if (isLate || !entrada.jugador(mover()).conectado) play("-");
  });`;

export const digitsGame = (ajustes) =>
  openGame({ script: DIGITS, ajustes: { moves: 8, patience: 10, ...ajustes } });

/** The first text of a scene. */
export const boardOf = ({ pieces }) => pieces.values().next().value?.look.texto;

/** Chairs for two, in a match that has begun. */
export function pairAt(t, game, chair = () => ({})) {
  const table = new Table(game, 1);
  t.after(() => table.close());
  const chairs = [0, 1].map((seat) => table.seat({ conditions: GOOD_LINE, ...chair(seat) }));
  table.begin();
  table.runUntil(() => chairs.every(({ peer }) => peer.match?.live));
  return [table, ...chairs];
}
