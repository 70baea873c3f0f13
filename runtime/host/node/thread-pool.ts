import type { ResourceLimits } from "node:worker_threads";
import type { Piscina } from "piscina";

/** A wasm memory never shrinks, so an idle thread is ended to give it back. */
const IDLE_MS = 30_000;

/** Threads that start when needed, and run the default export of `file`. */
export async function startPool<Job, Result>(
  file: URL,
  threads: number,
  resourceLimits: ResourceLimits = {},
  concurrentTasksPerWorker = 1,
): Promise<Piscina<Job, Result>> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Job, Result>({
    filename: file.href,
    minThreads: 0,
    maxThreads: threads,
    resourceLimits,
    concurrentTasksPerWorker,
    idleTimeout: IDLE_MS,
    // The host's own flags, such as --input-type or a loader, are not meant for these threads.
    execArgv: [],
    // A thread that waits on an atomic never runs its finalizers.
    atomics: "disabled",
    recordTiming: false,
  });
  // A thread that dies at work fails its job. One that dies idle is simply replaced.
  pool.on("error", () => {});
  return pool;
}
