// A thread of the verifier. It keeps its last game open, since a server has few.

import type { Reply } from "../contract/protocol.ts";
import type { Veredicto } from "../contract/types.ts";
import { causeOf } from "../contract/wording.ts";
import { cargarMotor, type Motor } from "../library/engine.ts";
import type { Juego } from "../library/game.ts";
import { Rechazo } from "../library/refusal.ts";
import type { Demands } from "./verify-options.ts";

export interface Job {
  wasm: WebAssembly.Module;
  bundle: string;
  recording: string;
  demands: Demands;
}

let engine: Motor | undefined;
let last: { bundle: string; game: Juego } | undefined;

export default async function verify(job: Job): Promise<Reply<Veredicto>> {
  try {
    engine ??= await cargarMotor(job.wasm);
    if (last?.bundle !== job.bundle) {
      const game = engine.abrir(job.bundle);
      last?.game.cerrar();
      last = { bundle: job.bundle, game };
    }
    return { respuesta: last.game.verificar(job.recording, job.demands) };
  } catch (error) {
    if (error instanceof Rechazo) return { rechazo: causeOf(error) };
    // After a trap, nothing in the instance's memory can be trusted.
    engine = last = undefined;
    throw error;
  }
}
