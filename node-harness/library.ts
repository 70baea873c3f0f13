// What `import … from "greengames"` gives on Node: the runtime's library, and the bundler.

import type { Paquete } from "../runtime/host/contract/types.ts";
import { Rechazo } from "../runtime/host/library/refusal.ts";
import { CommandError } from "./errors/errors.ts";

export * from "../runtime/host/node/index.ts";

/** Compiles a game's folder, or a game of the catalogue by its name. Throws `Rechazo`. */
export async function empaquetar(juego: string): Promise<Paquete> {
  // Loaded only now, so that a server that has its bundle needs no esbuild.
  const { bundleGame } = await import("./bundle/bundle-game.ts");
  const { findGame } = await import("./manifest/find-game.ts");
  try {
    return (await bundleGame(findGame(juego))).paquete;
  } catch (error) {
    throw error instanceof CommandError ? new Rechazo(error.codigo, error.message) : error;
  }
}
