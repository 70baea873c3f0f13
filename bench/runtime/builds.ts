// The engines that are compared, playing games through the public API.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { bundleGame } from "../../node-harness/bundle/bundle-game.ts";
import { Engine } from "../../node-harness/engines/engine.ts";
import { packagePath } from "../../node-harness/files/paths.ts";
import { NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import type { CompilerMode } from "../../runtime/host/library/compiler.ts";
import {
  cargarMotor,
  type Juego,
  type Motor,
  type OpcionesDePartida,
  type Paquete,
  type Partida,
} from "../../runtime/index.ts";
import type { Contender } from "./measure.ts";
import { options } from "./options.ts";

export const wasmOf = (folder: string) => readFileSync(path.join(folder, "build/wasm/player.wasm"));

async function earlier(folder: string): Promise<Motor> {
  const library = await import(pathToFileURL(path.join(folder, "dist/runtime/index.js")).href);
  return library.cargarMotor(wasmOf(folder));
}

/** The engine takes its compiler's mode from the environment as it starts. */
export function load(mode: CompilerMode): Promise<Motor> {
  process.env.GREENGAMES_COMPILADOR = mode;
  return cargarMotor(wasmOf(packagePath(".")));
}

const { against } = options;
const rival = against
  ? { name: "before", start: () => earlier(against) }
  : { name: "interpreter", start: () => load("nunca") };

export const now = await load("auto");
export const native = new Engine("nativo");

/** A contender for the product, and one for the engine that it is compared with. */
export async function onEachEngine(make: (engine: Motor) => Promise<Contender>) {
  const contenders = {
    now: await make(await load("auto")),
    [rival.name]: await make(await rival.start()),
  };
  const ratios: [string, string][] = [[rival.name, "now"]];
  return { contenders, ratios };
}

const bundles = new Map<string, Paquete>();

/** A game, on the newest rules or those of `--rules`. */
export async function bundleOf(folder: string): Promise<Paquete> {
  const known = bundles.get(folder);
  if (known) return known;
  const copy = packagePath(`build/bench/games/${path.basename(folder)}`);
  cpSync(path.resolve(packagePath("."), folder), copy, { recursive: true });
  if (existsSync(`${copy}/package.json`))
    execFileSync("npm", ["install", "--ignore-scripts", "--silent"], { cwd: copy });
  const { paquete } = await bundleGame(copy, { edition: Number(options.rules ?? NEWEST_EDITION) });
  bundles.set(folder, paquete);
  return paquete;
}

export const openOn = async (engine: Motor, folder: string) => engine.abrir(await bundleOf(folder));

export function withMatch<T>(game: Juego, start: OpcionesDePartida, use: (match: Partida) => T): T {
  const match = game.crearPartida(start);
  try {
    const result = use(match);
    const { error } = match.marcador();
    if (error) throw new Error(`${game.paquete.nombre} faulted: ${error.mensaje}`);
    return result;
  } finally {
    match.cerrar();
  }
}
