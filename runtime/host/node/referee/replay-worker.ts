// A thread of the referee. It replays several matches by turns, so a short one waits for no long one.

import { setImmediate as nextTurn } from "node:timers/promises";
import { type Replay, type ReplayJob, replaying } from "../../online/referee/replay.ts";
import { Engines, type KeyedBundle } from "./engines.ts";

const TURN_MS = 10;

export interface Job extends ReplayJob, KeyedBundle {
  wasm: WebAssembly.Module;
  /** Shared. It counts up, and is odd while the core is at this job. */
  pulse: Int32Array;
}

let engines: Engines | undefined;

export default async function replayMatch(job: Job): Promise<Replay> {
  engines ??= new Engines(job.wasm);
  const { game, leave } = await engines.open(job);
  const stretches = replaying(game, job);
  try {
    for (let since = performance.now(); ; ) {
      Atomics.add(job.pulse, 0, 1);
      const next = stretches.next();
      Atomics.add(job.pulse, 0, 1);
      if (next.done) {
        leave(false);
        return next.value;
      }
      if (performance.now() < since + TURN_MS) continue;
      await nextTurn();
      since = performance.now();
    }
  } catch (error) {
    leave(true);
    throw error;
  }
}
