// Our side of every comparison: the product as built, playing games through the public API.

import { readFileSync } from "node:fs";
import { bundleGame } from "../../node-harness/bundle/bundle-game.ts";
import { Engine } from "../../node-harness/engines/engine.ts";
import { packagePath } from "../../node-harness/files/paths.ts";
import {
  cargarMotor,
  type Juego,
  type OpcionesDePartida,
  type Partida,
} from "../../runtime/index.ts";

export const playerWasm = readFileSync(packagePath("build/wasm/player.wasm"));
export const native = new Engine("nativo");
const motor = await cargarMotor(playerWasm);

/** `folder` is relative to the checkout. */
export async function openGame(folder: string): Promise<Juego> {
  return motor.abrir((await bundleGame(packagePath(folder))).paquete);
}

export function withMatch<T>(
  game: Juego,
  options: OpcionesDePartida,
  use: (match: Partida) => T,
): T {
  const match = game.crearPartida(options);
  try {
    const result = use(match);
    const { error } = match.marcador();
    if (error) throw new Error(`${game.paquete.nombre} faulted: ${error.mensaje}`);
    return result;
  } finally {
    match.cerrar();
  }
}
