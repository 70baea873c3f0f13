// The referee on Node: WebSockets, the clock, and threads to replay on.

import { randomInt } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { type WebSocket, WebSocketServer } from "ws";
import type { Explicacion, Paquete } from "../contract/types.ts";
import type { Motor } from "../library/engine.ts";
import { LIMITS } from "../online/limits.ts";
import { FRAME_MS, newSecret, ROOM_ID, ROOMS_PATH } from "../online/protocol.ts";
import { Referee } from "../online/referee/referee.ts";
import type { Replay, ReplayJob } from "../online/referee/replay.ts";
import { type RefereedGame, refereedGame } from "../online/referee/setting.ts";
import { explain, refusal } from "../words/library.ts";
import type { Arbitro, OpcionesDeArbitro } from "./refereeing.ts";
import type { Job } from "./replay-worker.ts";
import { startPool } from "./thread-pool.ts";
import { playerModule } from "./wasm.ts";

const COUNTDOWN_MS = 3000;
/** A replay may take as long as the match did, and this much more. */
const REPLAY_SLACK_MS = 60_000;
/** Unsent bytes at which a connection is sent no more of the match, and at which it is cut. */
const CONGESTED_BYTES = 2 ** 18;
const CLOGGED_BYTES = 2 ** 20;
/** How long a peer gets for its last word, and then to answer a goodbye. */
const CLOSE_MS = 1000;

export class RefereeHost implements Arbitro {
  readonly #engine: Motor;
  readonly #options: Required<OpcionesDeArbitro>;
  readonly #games = new Map<string, RefereedGame>();
  readonly #referee: Referee;
  readonly #sockets: WebSocketServer;
  readonly #timer: NodeJS.Timeout;
  readonly #turns: LimitFunction;
  /** Replays and reports that are under way. */
  readonly #work = new Set<Promise<unknown>>();
  /** Set once it is closing, when its clock stands still. */
  #stoppedAt: number | null = null;
  #pool: ReturnType<typeof startPool<Job, Replay>> | undefined;

  constructor(engine: Motor, options: Required<OpcionesDeArbitro>) {
    this.#engine = engine;
    this.#options = options;
    for (const bundle of options.juegos) this.poner(bundle);
    this.#turns = pLimit(options.hilos);
    this.#referee = new Referee(
      {
        findGame: (name) => this.#games.get(name),
        secret: newSecret,
        seed: () => randomInt(2 ** 32),
        wallClock: Date.now,
        replay: (game, job, done) => this.#track(this.#replay(game, job).then(done)),
        report: (match) => this.#track(Promise.resolve(match).then(options.alGrabar)),
        countdownMs: COUNTDOWN_MS,
      },
      options.salas,
    );
    const settings = { noServer: true, maxPayload: LIMITS.messageBytes, closeTimeout: CLOSE_MS };
    this.#sockets = new WebSocketServer({ ...settings, autoPong: false });
    this.#timer = setInterval(() => this.#referee.tick(this.#now), FRAME_MS).unref();
  }

  get salas(): number {
    return this.#referee.rooms;
  }

  poner(paquete: Paquete): void {
    const game = this.#engine.abrir(paquete);
    const { nombre, manifiesto } = game.paquete;
    if (manifiesto.jugadores > 1) this.#games.set(nombre, refereedGame(game));
    else this.#games.delete(nombre);
    game.cerrar();
  }

  atender(request: IncomingMessage, socket: Duplex, head: Uint8Array): boolean {
    const [folder, room = ""] = (request.url?.split("?")[0] ?? "").split("/").slice(-2);
    if (folder !== ROOMS_PATH || !ROOM_ID.test(room)) return false;
    this.#sockets.handleUpgrade(request, socket, head as Buffer, (webSocket) =>
      this.#accept(webSocket, room, request),
    );
    return true;
  }

  async cerrar(): Promise<void> {
    clearInterval(this.#timer);
    this.#stoppedAt = this.#now;
    // A player may have seen an ending whose claim is still on its way.
    if (this.#referee.busy) await sleep(CLOSE_MS);
    this.#referee.close(this.#now);
    await new Promise((resolve) => this.#sockets.close(resolve));
    while (this.#work.size > 0) await Promise.all(this.#work);
    await (await this.#pool)?.destroy();
    this.#pool = undefined;
  }

  get #now(): number {
    return this.#stoppedAt ?? performance.now();
  }

  /** A program sends no origin, and a page cannot hide or change its own. */
  #admits({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.#options.origenes.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
  }

  #accept(socket: WebSocket, room: string, request: IncomingMessage): void {
    const connection = this.#referee.connect(
      room,
      {
        send: (text) =>
          socket.bufferedAmount > CLOGGED_BYTES ? socket.terminate() : socket.send(text),
        close: () => socket.close(),
        congested: () => socket.bufferedAmount > CONGESTED_BYTES,
      },
      this.#now,
    );
    socket.on("message", (data) => {
      try {
        connection.receive(data.toString(), this.#now);
      } catch (error) {
        this.#fail(explain("fallo-del-arbitro", { detalle: String(error) }));
        connection.end(this.#now);
      }
    });
    // After an error, such as a message that is too large, `ws` closes the connection.
    for (const event of ["error", "close"]) socket.on(event, () => connection.end(this.#now));
    // Refused only now, since a page cannot read why a handshake failed.
    if (this.#admits(request)) return;
    const why = refusal("origen-no-admitido", { origen: request.headers.origin ?? "" });
    connection.end(this.#now, why);
  }

  #replay({ bundle }: RefereedGame, job: ReplayJob): Promise<Replay | null> {
    return this.#turns(async () => {
      this.#pool ??= startPool(new URL("replay-worker.js", import.meta.url), this.#options.hilos);
      const [pool, wasm] = await Promise.all([this.#pool, playerModule()]);
      const signal = AbortSignal.timeout(Math.ceil(job.frames * FRAME_MS) + REPLAY_SLACK_MS);
      return pool.run({ ...job, wasm, bundle }, { signal });
    }).catch((error) => {
      this.#fail(explain("partida-sin-repetir", { juego: bundle.nombre, detalle: String(error) }));
      return null;
    });
  }

  #track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error) => this.#fail(explain("fallo-del-arbitro", { detalle: String(error) })))
      .finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  #fail(why: Explicacion): void {
    this.#options.alFallar(why);
  }
}
