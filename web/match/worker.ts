// The Worker in which a match runs, on the same wasm file as Node's.

import type {
  Entrada,
  Grabacion,
  OpcionesDePartida,
  Paquete,
  Veredicto,
} from "../../runtime/host/contract/types.ts";
import { unwrap } from "../../runtime/host/library/refusal.ts";
import { buffersOf } from "../../runtime/host/library/scene-changes.ts";
import type { Juego, Partida } from "../../runtime/index.ts";
import { problem } from "../site/problem.ts";
import { loadEngine } from "./engine.ts";
import { HostedMatch, PROFILE_EVERY, type Update } from "./hosted-match.ts";
import { expose, transfer } from "./rpc.ts";

const FRAMES_PER_HEARTBEAT = 60;

const engine = loadEngine();
let game: Promise<Juego> | undefined;
let hosted: HostedMatch | undefined;

/** Tells the watchdog that a long call is still at work. */
const heartbeat = () => self.postMessage("heartbeat");
const sent = (update: Update) => transfer(update, buffersOf(update.scenes));

function present<T>(value: T | undefined): T {
  if (value === undefined) throw problem("INTERNO", "partida-sin-abrir");
  return value;
}

/** Of a match at its first frame. The low bits of `asientos` are the seats that nobody took. */
function seatsTaken(match: Partida, seats: number): number {
  const { entradas }: Grabacion = JSON.parse(match.grabacion());
  const vacant = typeof entradas === "string" ? 0 : (entradas.asientos?.[1] ?? 0);
  return 32 - Math.clz32(~vacant & (2 ** seats - 1)) || seats;
}

const calls = {
  async open(bundle: Paquete) {
    game = engine.then((motor) => motor.abrir(bundle));
    await game;
  },

  /** With `seekable`, keyframes are kept until `takeOver`. `ghost` is a recording to race. */
  async start(options: OpcionesDePartida, seekable: boolean, ghost?: string) {
    const opened = await present(game);
    const perfilarCada = options.medir ? PROFILE_EVERY : undefined;
    const match = opened.crearPartida({ ...options, perfilarCada });
    hosted?.close();
    hosted = new HostedMatch(match, seekable, options.medir === true);
    if (ghost !== undefined) hosted.raceAgainst(opened, ghost);
    const { semilla, dificultad } = match;
    const jugadores = seatsTaken(match, opened.paquete.manifiesto.jugadores);
    return { semilla, dificultad, jugadores, first: hosted.look(true) };
  },

  /** Plays one frame for each input. A bot or a recording overrides them. */
  step: (inputs: Entrada[], withEffects: boolean) =>
    sent(present(hosted).step(inputs, withEffects)),
  /** Works toward a frame for a moment. Call again until it is there or the match has ended. */
  seek: (frame: number) => sent(present(hosted).seek(frame)),
  takeOver: () => present(hosted).takeOver(),
  recording: () => present(hosted).match.grabacion(),
  fields: () => present(hosted).match.campos(),
  /** Answers come in order, so after this one no earlier call is owed any. */
  settle() {},

  async verify(grabacion: string): Promise<Veredicto> {
    const [motor, { paquete }] = [await engine, await present(game)];
    motor.atender(JSON.stringify({ tipo: "abrir", paquete: JSON.stringify(paquete) }));
    return unwrap(motor.atender(JSON.stringify({ tipo: "repetir", grabacion }), heartbeat));
  },

  /** Plays a match to its end or to frame `last`, unseen. */
  async playThrough(options: OpcionesDePartida, last: number) {
    const match = (await present(game)).crearPartida(options);
    while (!match.terminada && match.cuadro < last) {
      match.avanzarHasta(Math.min(last, match.cuadro + FRAMES_PER_HEARTBEAT));
      match.registro();
      heartbeat();
    }
    return { frames: match.cuadro, recording: match.grabacion() };
  },
};

export type MatchCalls = typeof calls;
expose(calls);
