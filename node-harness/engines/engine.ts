// One engine, whichever it is. It starts with its first request, and after a trap or a hang it
// starts anew with the next.

import pLimit from "p-limit";
import type { Heartbeat, Reply } from "../../runtime/host/contract/protocol.ts";
import type { Explicacion, Paquete } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { reworded } from "../../runtime/host/words/core.ts";
import { CheckFailure, InputError, messageOf } from "../errors/errors.ts";
import { onInterrupt, throwIfInterrupted } from "../terminal/interrupt.ts";
import type { Link, LinkEvents, WasmModule } from "./link.ts";
import { ENGINES, type EngineName } from "./registry.ts";

export type { EngineName };

export interface EngineOptions {
  /** Load the wasm module that also answers `niveles`, `jugabilidad` and `explorar`. */
  tools?: boolean;
}

export interface AskOptions {
  /** The game that the request is about, or its JSON text. Sent only when it changes. */
  paquete?: Paquete | string;
  onHeartbeat?: Heartbeat;
  /** The longest silence that the watchdog allows. */
  patienceSeconds?: number;
  /** A shorter one, once a heartbeat has said that this much is done. */
  hurry?: { done: number; seconds: number };
}

/** The engine hung or crashed. That is no verdict on the match. */
export class EngineLost extends CheckFailure {
  /** What its last heartbeat said was done. */
  readonly done: number;

  constructor(why: Explicacion, done: number) {
    super(why, "VIGILANTE");
    this.done = done;
  }
}

const PATIENCE_SECONDS = 30;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function defaultPatience(): number {
  const text = process.env.GREENGAMES_VIGILANTE;
  if (!text) return PATIENCE_SECONDS;
  if (Number(text) > 0) return Number(text);
  throw new InputError(explain("vigilante-invalido", { valor: text }));
}

/** A running engine, and the request that it is answering. */
interface Connection {
  link: Link;
  forgetInterrupt(): void;
  paquete?: Paquete | string;
  listener?: LinkEvents;
  /** Why it ended, once it has. */
  end?: string;
}

export class Engine {
  readonly name: EngineName;
  private readonly module: WasmModule;
  private connection: Connection | undefined;
  private closed = false;
  private readonly inTurn = pLimit(1);

  constructor(name: EngineName, { tools = false }: EngineOptions = {}) {
    this.name = name;
    this.module = tools ? "tools" : "player";
  }

  /**
   * Sends a request of `runtime/host/contract/protocol.ts`, after those asked before it. A refusal throws
   * `InputError` with its code, and a hang or a crash throws `EngineLost`.
   */
  ask<Answer>(request: object, options: AskOptions = {}): Promise<Answer> {
    return this.inTurn(() => this.answer<Answer>(request, options));
  }

  /** Final. A request that is under way rejects. */
  async close(): Promise<void> {
    this.closed = true;
    await this.stop();
    await this.inTurn(() => {});
  }

  private async stop(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    connection?.listener?.onEnd(words().engines.closed);
    await connection?.link.close();
    connection?.forgetInterrupt();
  }

  private async answer<Answer>(request: object, options: AskOptions): Promise<Answer> {
    try {
      this.throwIfStopped();
      if (this.connection?.end) await this.stop();
      this.connection ??= await this.start();
      const { connection } = this;
      this.throwIfStopped();
      if (options.paquete !== undefined && options.paquete !== connection.paquete) {
        await this.open(connection, options.paquete);
      }
      return await this.exchange<Answer>(connection, request, options);
    } catch (error) {
      if (!(error instanceof InputError)) await this.stop();
      throwIfInterrupted();
      throw error;
    }
  }

  private throwIfStopped(): void {
    throwIfInterrupted();
    if (this.closed) throw new CheckFailure(explain("motor-ya-cerrado", { motor: this.name }));
  }

  private unavailable(error: unknown): CheckFailure {
    return new CheckFailure(
      explain("motor-no-disponible", { motor: this.name, detalle: messageOf(error) }),
      "MOTOR_NO_DISPONIBLE",
    );
  }

  private async start(): Promise<Connection> {
    const state: Omit<Connection, "link" | "forgetInterrupt"> = {};
    const onEnd = (cause: string) => {
      state.end ??= cause;
      state.listener?.onEnd(cause);
    };
    const forgetInterrupt = onInterrupt(() => onEnd(explain("interrumpido").mensaje));
    try {
      const connect = await ENGINES[this.name].load();
      const link = await connect(
        { onLine: (line) => state.listener?.onLine(line), onEnd },
        this.module,
      );
      return Object.assign(state, { link, forgetInterrupt });
    } catch (error) {
      forgetInterrupt();
      throw this.unavailable(error);
    }
  }

  private async open(connection: Connection, paquete: Paquete | string): Promise<void> {
    connection.paquete = undefined;
    const text = typeof paquete === "string" ? paquete : JSON.stringify(paquete);
    const request = { tipo: "abrir", paquete: text };
    try {
      await this.exchange(connection, request, { patienceSeconds: PATIENCE_SECONDS });
    } catch (error) {
      // No script has run yet, so the fault is the engine's.
      throw error instanceof EngineLost ? this.unavailable(error) : error;
    }
    connection.paquete = paquete;
  }

  private exchange<Answer>(
    connection: Connection,
    request: object,
    options: AskOptions,
  ): Promise<Answer> {
    const { patienceSeconds = defaultPatience(), hurry } = options;
    let watchdog: NodeJS.Timeout;
    let done = 0;
    return new Promise<Answer>((resolve, reject) => {
      const lose = (why: Explicacion) => reject(new EngineLost(why, done));
      const motor = this.name;
      const watch = (patience: number) => {
        const seconds = Math.min(patience, patienceSeconds) * (ENGINES[this.name].slowness ?? 1);
        clearTimeout(watchdog);
        watchdog = setTimeout(
          () => lose(explain("motor-sin-avanzar", { motor, segundos: seconds })),
          Math.min(seconds * 1000, LONGEST_TIMER_MS),
        );
      };
      watch(patienceSeconds);
      const receive = (reply: Reply<Answer> | { latido: [number, number] }) => {
        if ("respuesta" in reply) return resolve(reply.respuesta);
        if ("rechazo" in reply)
          return reject(new InputError(reworded(reply.rechazo), reply.rechazo.codigo));
        done = reply.latido[0];
        watch(hurry && done >= hurry.done ? hurry.seconds : patienceSeconds);
        options.onHeartbeat?.(...reply.latido);
      };
      connection.listener = {
        onEnd: (cause) => lose(explain("motor-caido", { motor, detalle: cause })),
        onLine(line) {
          try {
            receive(JSON.parse(line));
          } catch {
            lose(explain("respuesta-ilegible", { motor, respuesta: line.slice(0, 200) }));
          }
        },
      };
      if (connection.end) connection.listener.onEnd(connection.end);
      else connection.link.send(JSON.stringify(request));
    }).finally(() => {
      clearTimeout(watchdog);
      connection.listener = undefined;
    });
  }
}
