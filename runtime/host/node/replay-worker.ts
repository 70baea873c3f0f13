// A thread of the referee, which replays its matches.

import type { Paquete } from "../contract/types.ts";
import { cargarMotor, type Motor } from "../library/engine.ts";
import { type Replay, type ReplayJob, replay } from "../online/referee/replay.ts";

export interface Job extends ReplayJob {
  wasm: WebAssembly.Module;
  bundle: Paquete;
}

let engine: Motor | undefined;

export default async function replayMatch(job: Job): Promise<Replay> {
  const own = engine ?? (await cargarMotor(job.wasm));
  // After a failure, which may be a trap, nothing in the instance's memory can be trusted.
  engine = undefined;
  const game = own.abrir(job.bundle);
  const result = replay(game, job);
  game.cerrar();
  engine = own;
  return result;
}
