// Verification for a server: off the main thread, under a budget, and with a bounded queue.

import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { limit } from "../contract/limits.ts";
import type { Reply } from "../contract/protocol.ts";
import { recordingLimit } from "../contract/recording.ts";
import type { Explicacion, Grabacion, Paquete, Veredicto } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import { explain } from "../words/library.ts";
import { bundleText } from "./bundle-file.ts";
import { bytesOf, decode } from "./text.ts";
import { startPool } from "./thread-pool.ts";
import type {
  Bytes,
  CodigoDeVerificacion,
  OpcionesDeVerificacion,
  OpcionesDeVerificador,
  Verificacion,
} from "./verification.ts";
import { checkKeys, integer, readOptions } from "./verify-options.ts";
import type { Job } from "./verify-worker.ts";
import { playerModule } from "./wasm.ts";

type Refused = Extract<Verificacion, { valida: false }>;

function refused(codigo: CodigoDeVerificacion, why: Explicacion): Refused {
  return { valida: false, codigo, ...why };
}

function tooLarge(bytes: number): Refused {
  return refused("DEMASIADO_GRANDE", explain("grabacion-grande", { mib: bytes / 2 ** 20 }));
}

/** A recording comes from a stranger, so whatever it is gets a verdict, and is never a path. */
function recordingText(recording: Grabacion | string | Bytes): string | Refused {
  let content: string | Uint8Array;
  try {
    const raw = typeof recording === "string" ? recording : bytesOf(recording);
    content = raw ?? JSON.stringify(recording) ?? "";
  } catch {
    return refused("GRABACION_ILEGIBLE", explain("grabacion-no-serializable"));
  }
  if (content.length > limit("recording_bytes")) return tooLarge(limit("recording_bytes"));
  const text = decode(content);
  const most = recordingLimit(text);
  return text.length > most ? tooLarge(most) : text;
}

/** The core accepts any true recording. A leaderboard wants only matches that were played out. */
function demandEnding(verdict: Veredicto, admit: OpcionesDeVerificacion["admitir"]): Verificacion {
  if (!verdict.valida) return verdict;
  const { partida } = verdict;
  if (partida.resultado === null && !admit?.incompleta) {
    const why = explain("partida-incompleta", { cuadro: partida.cuadros });
    return { ...refused("PARTIDA_INCOMPLETA", why), partida };
  }
  if (partida.resultado === "error" && !admit?.fallida) {
    const why = explain("partida-fallida", { detalle: partida.error?.mensaje });
    return { ...refused("PARTIDA_FALLIDA", why), partida };
  }
  return verdict;
}

/** Threads that start when needed, and that keep the process alive only while they work. */
export class Verificador {
  readonly #turns: LimitFunction;
  readonly #capacity: number;
  #accepted = 0;
  #pool: ReturnType<typeof startPool<Job, Reply<Veredicto>>> | undefined;

  constructor(opciones: OpcionesDeVerificador = {}) {
    checkKeys("opciones", opciones, ["hilos", "cola"]);
    const { hilos = Math.min(4, availableParallelism()), cola = 256 } = opciones;
    this.#turns = pLimit(integer("hilos", hilos, 1, 256));
    this.#capacity = hilos + integer("cola", cola, 0, Number.MAX_SAFE_INTEGER);
  }

  /** Like the function `verificar`, on this object's threads. */
  async verificar(
    paquete: Paquete | string | Bytes | URL,
    grabacion: Grabacion | string | Bytes,
    opciones: OpcionesDeVerificacion = {},
  ): Promise<Verificacion> {
    const { demands, admitir, ms } = readOptions(opciones);
    if (this.#accepted >= this.#capacity) {
      return refused("OCUPADO", explain("cola-llena"));
    }
    const recording = recordingText(grabacion);
    if (typeof recording !== "string") return recording;
    this.#accepted++;
    try {
      const verdict = await this.#turns(async () => {
        const [bundle, wasm] = await Promise.all([bundleText(paquete), playerModule()]);
        return this.#replay({ wasm, bundle, recording, demands }, ms);
      });
      return demandEnding(verdict, admitir);
    } finally {
      this.#accepted--;
    }
  }

  async #replay(job: Job, ms: number): Promise<Veredicto> {
    this.#pool ??= startPool(new URL("verify-worker.js", import.meta.url), this.#turns.concurrency);
    const pool = await this.#pool;
    // Aborting ends the thread, wherever it is.
    const signal = AbortSignal.timeout(ms);
    let reply: Reply<Veredicto>;
    try {
      reply = await pool.run(job, { signal });
    } catch (error) {
      const why = signal.aborted
        ? explain("tiempo-agotado", { ms })
        : explain("motor-reemplazado", { detalle: String(error) });
      return { valida: false, codigo: "SIN_VEREDICTO", ...why };
    }
    if ("rechazo" in reply) throw new Rechazo(reply.rechazo.codigo, reply.rechazo);
    return reply.respuesta;
  }
}

const shared = new Verificador();

/**
 * Replays a recording on another thread and checks its claims. Anything wrong with the recording is
 * an answer with `valida: false`. Only a bad bundle or bad options throw, a `Rechazo`.
 *
 * @param paquete A bundle, its JSON text or bytes, or the path of its file.
 * @param grabacion A recording, or its JSON text or bytes.
 */
export function verificar(
  paquete: Paquete | string | Bytes | URL,
  grabacion: Grabacion | string | Bytes,
  opciones?: OpcionesDeVerificacion,
): Promise<Verificacion> {
  return shared.verificar(paquete, grabacion, opciones);
}
