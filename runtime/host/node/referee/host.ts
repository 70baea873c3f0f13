// The referee on Node: it is given a clock, sockets, threads and a database, and its chores are run.

import { hash, randomInt } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Explicacion, Paquete } from "../../contract/types.ts";
import { causeText, openDatabase } from "../../database/open.ts";
import { Queries } from "../../database/queries.ts";
import { cargarMotor, type Motor } from "../../library/engine.ts";
import { Rechazo } from "../../library/refusal.ts";
import type { SharedStart } from "../../library/shared-match.ts";
import { FRAME_MS, newSecret } from "../../online/protocol.ts";
import { Reception } from "../../online/referee/reception.ts";
import { Referee } from "../../online/referee/referee.ts";
import type { RefereedGame } from "../../online/referee/refereed-game.ts";
import type { Replay, ReplayJob } from "../../online/referee/replay.ts";
import type { Loan, Setting } from "../../online/referee/setting.ts";
import { explain } from "../../words/library.ts";
import type { Arbitro, OpcionesDeArbitro, SaludDelArbitro } from "../refereeing.ts";
import { nonEmpty } from "../verify-options.ts";
import { playerModule } from "../wasm.ts";
import { Courier } from "./courier.ts";
import { Engines } from "./engines.ts";
import { Games } from "./games.ts";
import { Metrics } from "./metrics.ts";
import { Replays } from "./replays.ts";
import { Sockets } from "./sockets.ts";
import { SqlArchive } from "./sql-archive.ts";

const COUNTDOWN_MS = 3000;
const ROUND_MS = 1000;
const ROUNDS_PER_TIDYING = 60;
/** On closing: for how long replays may find endings, and rooms may wait for the database. */
const LAST_REPLAYS_MS = 1500;
const LAST_WRITES_MS = 5000;

type Options = Required<OpcionesDeArbitro>;

export class RefereeHost implements Arbitro {
  readonly #options: Options;
  readonly #queries: Queries;
  readonly #games: Games;
  readonly #engines: Engines;
  readonly #replays: Replays;
  readonly #metrics = new Metrics();
  readonly #archive: SqlArchive;
  readonly #courier: Courier;
  readonly #referee: Referee;
  readonly #sockets: Sockets;
  readonly #timers: NodeJS.Timeout[] = [];
  #isWorking = false;
  #round: Promise<void> | null = null;
  #rounds = 0;
  #closing: Promise<void> | null = null;

  /** Throws `Rechazo`. */
  static async start(options: Options): Promise<RefereeHost> {
    const wasm = await playerModule();
    const engine = await cargarMotor(wasm);
    // Before the database is made, so that a bad bundle leaves nothing behind.
    for (const bundle of options.juegos) engine.abrir(bundle).cerrar();
    return new RefereeHost(options, wasm, engine, new Queries(await openDatabase(options.base)));
  }

  private constructor(options: Options, wasm: WebAssembly.Module, engine: Motor, queries: Queries) {
    const metrics = this.#metrics;
    this.#options = options;
    this.#queries = queries;
    this.#games = new Games(engine, queries);
    this.#engines = new Engines(wasm);
    this.#replays = new Replays(wasm, options.hilos);
    this.#archive = new SqlArchive(queries, this.#games, {
      down: (error) => this.#fail(explain("base-caida", { detalle: causeText(error) })),
      fail: (error) => this.#failWith(error),
      written: ({ reports, urgent }, seconds) => {
        if (urgent) metrics.writes.observe(seconds);
        if (reports.length > 0) void this.#collect();
      },
    });
    this.#courier = new Courier(queries, this.#games, {
      async take(match) {
        await options.alGrabar(match);
        if (match.partida.resultado !== null) metrics.matches.inc({ game: match.juego });
      },
      refused: ({ juego }, error) =>
        this.#fail(explain("grabacion-sin-entregar", { juego, detalle: causeText(error) })),
    });
    this.#referee = new Referee(this.#setting(), options.salas);
    this.#sockets = new Sockets(this.#referee, options.origenes, ({ motivo }) =>
      metrics.refusals.inc({ cause: motivo }),
    );
    for (const bundle of options.juegos) this.poner(bundle);
    this.#timers.push(
      setInterval(() => this.#tick(), FRAME_MS).unref(),
      setInterval(() => this.#startRound(), ROUND_MS).unref(),
    );
    this.#startRound();
  }

  get salas(): number {
    return this.#referee.rooms.length;
  }

  poner(paquete: Paquete): void {
    this.#games.put(paquete);
  }

  atender(request: IncomingMessage, socket: Duplex, head: Uint8Array, cuenta?: string): boolean {
    const account = cuenta === undefined ? undefined : nonEmpty("cuenta", cuenta);
    return this.#sockets.upgrade(request, socket, head as Buffer, account);
  }

  salud(): SaludDelArbitro {
    const [base, grabaciones] = [this.#archive.isUp, !this.#courier.isStuck];
    return { ok: base && grabaciones && !this.#closing, base, grabaciones };
  }

  async metricas(): Promise<string> {
    await this.#count();
    return this.#metrics.text(this.#referee, this.#archive);
  }

  cerrar(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  #setting(): Setting {
    const host = {
      findGame: (name: string) => this.#games.newest(name),
      secret: newSecret,
      digest: (token: string) => hash("sha256", token),
      fail: (error: unknown) => this.#failWith(error),
    };
    return {
      ...host,
      archive: this.#archive,
      reception: new Reception(this.#queries, host),
      luck: (secret) => ({
        semilla: randomInt(2 ** 32),
        clave: secret ? newSecret() + newSecret() : undefined,
      }),
      wallClock: Date.now,
      replay: (game, job, done) => void this.#replay(game, job, done).catch(host.fail),
      borrow: (game, start, done) => void this.#borrow(game, start).then(done).catch(host.fail),
      countdownMs: COUNTDOWN_MS,
    };
  }

  #tick(): void {
    this.#referee.tick(performance.now());
    this.#archive.flush();
    if (!this.#isWorking) this.#work();
  }

  /** Between two slices, the sockets are read. */
  #work(): void {
    const now = performance.now();
    this.#isWorking = this.#referee.work(now, () => performance.now() - now);
    if (this.#isWorking) setImmediate(() => this.#work());
  }

  #startRound(): void {
    if (this.#closing) return;
    this.#round ??= this.#makeRound().finally(() => {
      this.#round = null;
    });
  }

  /** Lets go of the rooms that another referee has taken, and takes up those that none has. */
  async #makeRound(): Promise<void> {
    const [archive, queries, referee] = [this.#archive, this.#queries, this.#referee];
    await archive.attempt("reads", async () => {
      const { rooms } = referee;
      const epochs = await queries.epochs(rooms.map(({ id }) => id));
      for (const room of rooms) {
        if ((epochs.get(room.id) ?? 0) > room.journal.epoch) room.lost();
      }
      for (const id of await queries.orphans()) referee.adopt(id);
    });
    await this.#collect();
    // With no room to write, this is also how it learns that the database is back.
    const mustProbe = !archive.isUp && referee.rooms.every(({ journal }) => journal.isClean);
    if (this.#rounds++ % ROUNDS_PER_TIDYING !== 0 && !mustProbe) return;
    await archive.attempt("writes", () => queries.deleteExpired());
    await this.#count();
  }

  async #collect(): Promise<void> {
    await this.#archive.attempt("reads", () => this.#courier.collect());
  }

  async #count(): Promise<void> {
    const counts = await this.#archive.attempt("reads", () => this.#queries.count());
    if (counts !== "failed") this.#archive.counts = counts;
  }

  async #replay(game: RefereedGame, job: ReplayJob, done: (replay: Replay | null) => void) {
    const replay = await this.#replays.run(game, job).catch((error) => {
      const why = explain("partida-sin-repetir", {
        juego: game.bundle.nombre,
        detalle: String(error),
      });
      if (!this.#closing) this.#fail(why);
      return null;
    });
    // One that closing cut short is left for the next referee.
    if (replay || !this.#closing) done(replay);
  }

  async #borrow(game: RefereedGame, start: SharedStart): Promise<Loan | null> {
    const berth = await this.#engines.open(game).catch((error) => this.#failWith(error));
    if (!berth) return null;
    try {
      const core = berth.game.crearAuthority(start);
      const giveBack = (broken: boolean) => {
        if (!broken) core.close();
        berth.leave(broken);
      };
      return { core, giveBack };
    } catch (error) {
      berth.leave(true);
      this.#failWith(error);
      return null;
    }
  }

  async #close(): Promise<void> {
    const referee = this.#referee;
    const began = performance.now();
    const waitWhile = async (ms: number, isBusy: () => boolean) => {
      while (isBusy() && performance.now() < began + ms) await sleep(FRAME_MS);
    };
    const unsaved = () => referee.rooms.filter(({ journal }) => !journal.isClean);
    referee.stop(began);
    await waitWhile(LAST_REPLAYS_MS, () => referee.rooms.some(({ match }) => match?.unsettled));
    await waitWhile(LAST_WRITES_MS, () => unsaved().length > 0);
    const salas = unsaved().length;
    for (const timer of this.#timers) clearInterval(timer);
    for (const room of referee.rooms) room.close();
    this.#sockets.close();
    await Promise.all([this.#round, this.#replays.close()]);
    do await this.#collect();
    while ((await this.#courier.finish()) && this.salud().base && !this.#courier.isStuck);
    await this.#queries.close();
    if (salas > 0) throw new Rechazo("BASE_INACCESIBLE", explain("salas-sin-guardar", { salas }));
  }

  #failWith(error: unknown): void {
    this.#fail(explain("fallo-del-arbitro", { detalle: String(error) }));
  }

  #fail(why: Explicacion): void {
    this.#metrics.failures.inc({ cause: why.motivo });
    this.#options.alFallar(why);
  }
}
