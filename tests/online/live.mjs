// A real `servir`, and peers on real WebSockets.

import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { Peer } from "../../dist/runtime/host/online/peer/peer.js";
import { makeGame, start } from "../cli/support.mjs";

/** The first to tap three times ends it. The score says who. */
export const RACE = `
  const taps = [0, 0];
  for (const seat of [0, 1]) {
    const color = seat === 0 ? "#e4572e" : "#29b6f6";
    const runner = mundo.crear({ x: -6, y: 1 - 2 * seat, color, cuerpo: "cinematico" });
    juego.alCuadro(() => {
      if (entrada.jugador(seat + 1).pulsada("saltar")) taps[seat]++;
      runner.vx = (taps[seat] * 4 - 6 - runner.x) * 8;
      if (taps[seat] < 3) return;
      juego.puntaje = seat + 1;
      juego.guardar({ last: seat + 1 });
      juego.terminar();
    });
  }
  juego.vigilar("taps", () => taps);`;

export const makeRace = ({ script = RACE, bot, manifest } = {}) =>
  makeGame({
    script,
    bot,
    manifest: {
      titulo: "Carrera",
      jugadores: 2,
      limiteSegundos: 600,
      controles: {
        saltar: { teclas: ["KeyX"], tactil: "X", otrosJugadores: [{ teclas: ["KeyL"] }] },
      },
      ...manifest,
    },
  });

/** Tells of each step of a peer, and of each line of a server. */
const steps = new EventEmitter().setMaxListeners(0);
const step = () => steps.emit("step");

/** `stop` is Ctrl-C, and gives the command's result. */
export async function serve(t, words, options) {
  const { child, done } = start(["servir", ...words, "--puerto", 0], options);
  for (const stream of [child.stdout, child.stderr]) stream.on("data", step);
  const stop = () => {
    child.kill("SIGINT");
    return done;
  };
  t?.after(stop);
  const failure = done.then(({ all }) => Promise.reject(new Error(all)));
  const [line] = await Promise.race([once(child.stdout, "data"), failure]);
  failure.catch(() => {});
  return { address: line.trim(), stop, pid: child.pid };
}

/** For what a peer or a server brings about. */
export async function until(condition, ms = 60_000) {
  const signal = AbortSignal.timeout(ms);
  while (!condition()) {
    await once(steps, "step", { signal }).catch(() => {
      throw new Error(`never true: ${condition}`);
    });
  }
}

export function connect(t, address, room, game, { token, watch, ...options } = {}) {
  const socket = new WebSocket(`${address}salas/${room}`, options);
  const peer = new Peer(game, { name: "", token, watch });
  const timer = setInterval(() => {
    peer.tick(performance.now());
    step();
  }, 16);
  socket.on("open", () => peer.connect((text) => socket.send(text), performance.now()));
  socket.on("message", (data) => peer.receive(String(data), performance.now()));
  socket.on("error", () => {});
  socket.on("close", () => peer.disconnect());
  const close = () => {
    clearInterval(timer);
    socket.terminate();
  };
  t?.after(close);
  return Object.assign(peer, { socket, hangUp: close });
}

/** Two peers in a match that has begun. */
export async function pair(t, address, room, game, options) {
  const peers = [];
  for (const _ of [1, 2]) {
    const peer = connect(t, address, room, game, options);
    await until(() => peer.connected);
    peer.setReady(true);
    peers.push(peer);
  }
  await until(() => peers.every((peer) => peer.match?.live));
  return peers;
}

export function tap(peer, times) {
  for (let count = 0; count < 2 * times; count++) {
    peer.press({ jugadores: [{ acciones: count % 2 ? [] : ["saltar"] }] }, performance.now());
  }
}
