// A real `servir`, and peers on real WebSockets.

import { EventEmitter, once } from "node:events";
import { readdirSync } from "node:fs";
import { WebSocket } from "ws";
import { Scene } from "../../dist/runtime/host/library/scene.js";
import { Peer } from "../../dist/runtime/host/online/peer/peer.js";
import { newSecret, PROTOCOL } from "../../dist/runtime/host/online/protocol.js";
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

/** Tells of each step of a peer, of each line of a server, and that time passes. */
const steps = new EventEmitter().setMaxListeners(0);
const step = () => steps.emit("step");
setInterval(step, 100).unref();

/** `stop` is Ctrl-C or another signal, and gives the command's result. `said` is all its output. */
export async function serve(t, words, options) {
  const { child, done } = start(["servir", "--puerto", 0, ...words], options);
  const server = { pid: child.pid, said: "", done };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      server.said += text;
      step();
    });
  }
  server.stop = (signal = "SIGINT") => {
    child.kill(signal);
    return done;
  };
  t?.after(() => server.stop("SIGKILL"));
  const failure = done.then(({ all }) => Promise.reject(new Error(all)));
  const [line] = await Promise.race([once(child.stdout, "data"), failure]);
  failure.catch(() => {});
  server.address = line.split("\n")[0];
  server.port = new URL(server.address).port;
  return server;
}

/** For what a peer or a server brings about. */
export async function until(condition, ms = 60_000) {
  const signal = AbortSignal.timeout(ms);
  while (!(await condition())) {
    if (signal.aborted) throw new Error(`never true: ${condition}`);
    await once(steps, "step");
  }
}

/** A page without a screen. It dials again, and keeps a secret match's `scene`. */
export function connect(
  t,
  address,
  room,
  game,
  { token = newSecret(), watch, anyone, ...options } = {},
) {
  const peer = new Peer(game, { name: "", token, watch, anyone });
  let redial = 0;
  const dial = () => {
    const socket = new WebSocket(`${address}salas/${room}`, options);
    Object.assign(peer, { socket });
    redial = Number.POSITIVE_INFINITY;
    socket.on("open", () => peer.connect((text) => socket.send(text), performance.now()));
    socket.on("message", (data, isBinary) =>
      peer.receive(isBinary ? data : String(data), performance.now()),
    );
    socket.on("error", () => {});
    socket.on("close", () => {
      peer.disconnect();
      redial = performance.now() + 250;
    });
  };
  const timer = setInterval(() => {
    const now = performance.now();
    if (now >= redial && !peer.refusal) dial();
    if (peer.isSilent(now)) peer.socket.terminate();
    peer.tick(now);
    for (const changes of peer.match?.takeScenes?.() ?? []) peer.scene.apply(changes);
    peer.onStep?.();
    step();
  }, 16);
  const hangUp = () => {
    clearInterval(timer);
    peer.socket.terminate();
    peer.close();
  };
  dial();
  t?.after(hangUp);
  return Object.assign(peer, { token, hangUp, scene: new Scene() });
}

/** The reception's answer, or its refusal. */
export async function ask(address, about, question, options) {
  const socket = new WebSocket(`${address}salas/recepcion`, options);
  await once(socket, "open");
  socket.send(JSON.stringify(["ask", { protocol: PROTOCOL, about, ...question }]));
  return JSON.parse((await once(socket, "message"))[0])[1];
}

/** Two peers in a match that has begun. */
export async function pair(t, address, room, game, options) {
  const peers = [];
  for (const _ of [1, 2]) {
    const peer = connect(t, address, room, game, options);
    await until(() => peer.connected);
    peer.order("ready", true);
    peers.push(peer);
  }
  await until(() => peers.every((peer) => peer.match?.live));
  return peers;
}

export function tap(peer, times) {
  for (let count = 0; count < 2 * times; count++) {
    peer.press({ jugadores: [{ acciones: count % 2 ? [] : ["saltar"] }] });
  }
}

export const recordingsIn = (folder) =>
  readdirSync(folder).filter((file) => file.endsWith(".grabacion.json"));
