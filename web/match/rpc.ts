// How a page and its Workers talk: Comlink, with problems that cross whole and a way to hang up.

import { transferHandlers, wrap } from "comlink";
import { Problem, problem, type Reason, reasonOf } from "../site/problem.ts";

export { expose, proxy, transfer } from "comlink";

// Comlink's own handler keeps only an error's message.
const thrown = transferHandlers.get("throw");
transferHandlers.set("throw", {
  canHandle: (value): value is { value: unknown } => thrown?.canHandle(value) === true,
  serialize: ({ value }: { value: unknown }) => [reasonOf(value), []],
  deserialize(reason: Reason) {
    throw new Problem(reason);
  },
});

/** Counted in timer ticks, not read off the clock, so that a sleeping laptop is not a hung game. */
const WATCHDOG_SECONDS = 20;

type Calls = Record<string, (...args: never[]) => unknown>;

/** What rejects the calls to something that was closed on purpose. Nobody shows it. */
export const discarded = () => problem("CERRADO", "partida-descartada");

/** The page's end of a Worker that exposes `Api`. */
export class Link<Api extends Calls> {
  readonly #worker: Worker;
  readonly #remote: Calls;
  readonly #waiting = new Set<{ name: string; reject(error: Problem): void }>();
  readonly #watchdog?: number;
  #silentSeconds = 0;
  #closedBy: Problem | null = null;

  /** A `watched` one is ended if it owes an answer and stays silent. Any message is a sign of life. */
  constructor(worker: Worker, watched = false) {
    this.#worker = worker;
    this.#remote = wrap<Calls>(worker);
    if (watched) this.#watchdog = window.setInterval(() => this.#watch(), 1000);
    worker.addEventListener("message", () => {
      this.#silentSeconds = 0;
    });
    worker.addEventListener("error", ({ message }) =>
      this.close(problem("MOTOR_AUSENTE", "motor-no-arranca", { detalle: message })),
    );
  }

  get closed(): boolean {
    return this.#closedBy !== null;
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) return reject(this.#closedBy);
      const call = { name, reject };
      this.#waiting.add(call);
      const answer = this.#remote[name]?.(...args) as Promise<never>;
      answer.then(resolve, reject).finally(() => this.#waiting.delete(call));
    });
  }

  /** Ends the Worker. Calls that were waiting, and later ones, are rejected with `reason`. */
  close(reason = discarded()): void {
    this.#closedBy ??= reason;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const { reject } of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #watch(): void {
    const [oldest] = this.#waiting;
    // `open` waits for the engine's download, which may take as long as the network likes.
    this.#silentSeconds = oldest && oldest.name !== "open" ? this.#silentSeconds + 1 : 0;
    if (this.#silentSeconds < WATCHDOG_SECONDS) return;
    this.close(problem("VIGILANTE", "cuadro-sin-terminar", { segundos: WATCHDOG_SECONDS }));
  }
}
