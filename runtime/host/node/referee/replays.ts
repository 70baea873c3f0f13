// Replays on threads. One may take as long as it needs, but not a frame that never ends.

import type { Replay, ReplayJob } from "../../online/referee/replay.ts";
import { startPool } from "../thread-pool.ts";
import { type KeyedBundle, MATCHES_PER_ENGINE } from "./engines.ts";
import type { Job } from "./replay-worker.ts";

/** Only a game on the first rules can stay in one frame for so long. */
const HUNG_MS = 60_000;

type Pool = ReturnType<typeof startPool<Job, Replay>>;

export class Replays {
  readonly #wasm: WebAssembly.Module;
  readonly #threads: number;
  #pool: Pool | undefined;
  #closed = false;

  constructor(wasm: WebAssembly.Module, threads: number) {
    this.#wasm = wasm;
    this.#threads = threads;
  }

  async run({ key, bundle }: KeyedBundle, job: ReplayJob): Promise<Replay> {
    const file = new URL("replay-worker.js", import.meta.url);
    const concurrentTasksPerWorker = MATCHES_PER_ENGINE;
    this.#pool ??= startPool(file, this.#threads, {}, concurrentTasksPerWorker);
    const pool = this.#pool;
    const pulse = new Int32Array(new SharedArrayBuffer(4));
    let last = 0;
    let isHung = false;
    const watchdog = setInterval(() => {
      const beat = Atomics.load(pulse, 0);
      isHung = beat === last && beat % 2 === 1;
      last = beat;
      if (isHung) void this.#destroy(pool);
    }, HUNG_MS).unref();
    try {
      return await (await pool).run({ ...job, wasm: this.#wasm, key, bundle, pulse });
    } catch (error) {
      // Its thread was ended for another match's sake.
      if (!isHung && !this.#closed && pool !== this.#pool) return this.run({ key, bundle }, job);
      throw error;
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Those that are under way fail. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#destroy(this.#pool);
  }

  async #destroy(pool: Pool | undefined): Promise<void> {
    if (pool === this.#pool) this.#pool = undefined;
    await (await pool)?.destroy();
  }
}
