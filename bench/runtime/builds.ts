// The product as built now and as first released, playing games through the public API.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { bundleGame } from "../../node-harness/bundle/bundle-game.ts";
import { Engine } from "../../node-harness/engines/engine.ts";
import { packagePath } from "../../node-harness/files/paths.ts";
import { NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import {
  cargarMotor,
  type Juego,
  type Motor,
  type OpcionesDePartida,
  type Partida,
} from "../../runtime/index.ts";

export interface Build {
  /** A checkout, with its `dist` and `build/wasm`. */
  folder: string;
  motor: Motor;
  /** The newest that it knows. */
  rules: number;
}

export const wasmOf = (folder: string) => readFileSync(path.join(folder, "build/wasm/player.wasm"));

async function firstRelease(): Promise<Build> {
  const folder = process.env.GREENGAMES_BEFORE;
  if (!folder) throw new Error("Run bench/runtime.sh, which builds the first release.");
  const library = await import(pathToFileURL(path.join(folder, "dist/runtime/index.js")).href);
  return { folder, motor: await library.cargarMotor(wasmOf(folder)), rules: 1 };
}

export const before = await firstRelease();
export const now: Build = {
  folder: packagePath("."),
  motor: await cargarMotor(wasmOf(packagePath("."))),
  rules: NEWEST_EDITION,
};
export const native = new Engine("nativo");

/** Opens a copy of a game on the build's rules. A relative `folder` is in the checkout. */
export async function openOn({ motor, rules }: Build, folder: string): Promise<Juego> {
  const copy = packagePath(`build/bench/games/${path.basename(folder)}`);
  rmSync(copy, { recursive: true, force: true });
  cpSync(path.resolve(now.folder, folder), copy, { recursive: true });
  const file = path.join(copy, "juego.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...manifest, reglas: undefined }));
  return motor.abrir((await bundleGame(copy, { edition: rules })).paquete);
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
