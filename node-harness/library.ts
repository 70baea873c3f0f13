// What `import … from "greengames"` gives on Node: the runtime's library, the bundler, and
// the search for a recording's game.

import { limit } from "../runtime/host/contract/limits.ts";
import type { Grabacion, Paquete } from "../runtime/host/contract/types.ts";
import { recordingHead } from "../runtime/host/library/recording-head.ts";
import { Rechazo } from "../runtime/host/library/refusal.ts";
import { bytesOf, decode } from "../runtime/host/node/text.ts";
import type { Bytes } from "../runtime/host/node/verification.ts";
import { CommandError } from "./errors/errors.ts";

export * from "../runtime/host/node/index.ts";

function refuse(error: unknown): never {
  throw error instanceof CommandError ? new Rechazo(error.codigo, error) : error;
}

/** Compiles a game's folder, or a game of the catalogue by its name. Throws `Rechazo`. */
export async function empaquetar(juego: string): Promise<Paquete> {
  // Loaded only now, so that a server that has its bundle needs no esbuild.
  const { bundleGame } = await import("./bundle/bundle-game.ts");
  const { findGame } = await import("./manifest/find-game.ts");
  try {
    return (await bundleGame(findGame(juego))).paquete;
  } catch (error) {
    refuse(error);
  }
}

export interface PaqueteBuscado {
  paquete: Paquete;
  /** Whether the game has changed since this version. */
  anterior: boolean;
}

/**
 * Finds the bundle that a recording was made with. If none has its identity, or it is no recording,
 * this gives the current bundle, and `verificar` then says what is wrong. Throws `Rechazo` only
 * for a bad `lugar` or `juego`.
 *
 * @param lugar An exported site, a game's folder or a catalogue name. A site needs no esbuild.
 * @param grabacion A recording, or its JSON text or bytes.
 * @param juego The only game of the site to look in. Default: any.
 */
export async function buscarPaquete(
  lugar: string,
  grabacion: Grabacion | string | Bytes,
  juego?: string,
): Promise<PaqueteBuscado> {
  const { findVersion } = await import("./site/find-version.ts");
  const raw = typeof grabacion === "string" ? grabacion : bytesOf(grabacion);
  const head = recordingHead(
    raw === undefined ? grabacion : raw.length <= limit("recording_bytes") && decode(raw),
  );
  const { game, earlier } = await findVersion(lugar, head, juego).catch(refuse);
  return { paquete: game.paquete, anterior: earlier };
}
