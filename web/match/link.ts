// The page's end of a match worker, with the watchdog.

import { Problem, problem } from "../site/problem.ts";
import type { Answer, Call, Calls } from "./messages.ts";

/** Counted in timer ticks, not read off the clock, so that a sleeping laptop is not a hung game. */
const WATCHDOG_SECONDS = 20;

interface Waiting {
  name: keyof Calls;
  resolve(value: never): void;
  reject(error: Problem): void;
}

export class Link {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, Waiting>();
  readonly #watchdog = setInterval(() => this.#watch(), 1000);
  #nextId = 0;
  #silentSeconds = 0;
  #closedBy: Problem | null = null;

  constructor() {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => this.#hear(data));
    this.#worker.addEventListener("error", ({ message }) => {
      this.close(problem("MOTOR_AUSENTE", "motor-no-arranca", { detalle: message }));
    });
  }

  get closed(): boolean {
    return this.#closedBy !== null;
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    if (this.#closedBy) return Promise.reject(this.#closedBy);
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#worker.postMessage({ id, name, args } satisfies Call<Name>);
      this.#waiting.set(id, { name, resolve, reject });
    });
  }

  /** Ends the worker. Calls that were waiting, and later ones, are rejected with `reason`. */
  close(reason = problem("CERRADO", "partida-descartada")): void {
    this.#closedBy ??= reason;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #hear(answer: Answer): void {
    this.#silentSeconds = 0;
    if (answer === "heartbeat") return;
    const waiting = this.#waiting.get(answer.id);
    this.#waiting.delete(answer.id);
    if ("value" in answer) waiting?.resolve(answer.value as never);
    else waiting?.reject(new Problem(answer.reason));
  }

  #watch(): void {
    const [oldest] = this.#waiting.values();
    // `open` waits for the engine's download, which may take as long as the network likes.
    this.#silentSeconds = oldest && oldest.name !== "open" ? this.#silentSeconds + 1 : 0;
    if (this.#silentSeconds < WATCHDOG_SECONDS) return;
    this.close(problem("VIGILANTE", "cuadro-sin-terminar", { segundos: WATCHDOG_SECONDS }));
  }
}
