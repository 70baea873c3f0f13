// A `<juego>` argument, ready to play: a folder, a catalogue name, or a bundle that `exportar` wrote.

import path from "node:path";
import {
  editionOf,
  FIRST_EDITION,
  NEWEST_BUNDLE_FORMAT,
} from "../../runtime/host/contract/editions.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, readText } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { isRecord, parseJson, refuseNewerFormat } from "../json/json.ts";
import { findGame, findGames, MANIFEST_FILE } from "../manifest/find-game.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";

export interface LoadedGame {
  /** What reports call it. */
  name: string;
  /** As it was typed, for the commands that repeat a run. */
  argument: string;
  /** A bundle has none. */
  folder?: string;
  paquete: Paquete;
  /** Those that it was read from. */
  files: string[];
}

export function readBundle(file: string): Paquete {
  const name = displayPath(file);

  if (path.extname(file) !== ".json") {
    throw new InputError(explain("archivo-no-es-juego", { archivo: name }), "PAQUETE_ILEGIBLE");
  }
  const text = readText(file, limit("bundle_bytes"));
  const { keys, isWhole } = outlineOf(text);
  // What is plainly something else is refused without being built.
  const value = isWhole && keys.tipo !== "paquete" ? keys : parseJson(text, name);
  refuseNewerFormat(value, name, NEWEST_BUNDLE_FORMAT);
  // The core judges the rest when it opens the bundle.
  if (!isRecord(value) || value.tipo !== "paquete" || !isRecord(value.manifiesto)) {
    throw new InputError(explain("json-no-es-paquete", { archivo: name }), "PAQUETE_ILEGIBLE");
  }
  return value as unknown as Paquete;
}

async function bundleFolder(
  folder: string,
  argument: string,
  edition?: number,
): Promise<LoadedGame> {
  const { bundleGame } = await import("./bundle-game.ts");
  const { paquete, watchFiles } = await bundleGame(folder, { edition });
  const resources = paquete.recursos.map((name) => path.join(folder, RESOURCES_FOLDER, name));
  return { name: paquete.nombre, argument, folder, paquete, files: [...watchFiles, ...resources] };
}

export async function loadGame(argument: string): Promise<LoadedGame> {
  const isBundle = isFile(argument) && path.basename(argument) !== MANIFEST_FILE;
  if (!isBundle) return bundleFolder(findGame(argument), argument);
  const paquete = readBundle(argument);
  return { name: String(paquete.nombre), argument, paquete, files: [argument] };
}

/**
 * The game as it builds under earlier rules. Undefined for a bundle, for a folder that names its own
 * rules, and for one that needs later ones to build.
 */
export async function underEarlierRules(game: LoadedGame, reglas: number) {
  const { folder, argument, name, paquete } = game;
  if (!folder || reglas < FIRST_EDITION || reglas >= editionOf(paquete.manifiesto))
    return undefined;
  try {
    const rebuilt = await bundleFolder(folder, argument, reglas);
    return editionOf(rebuilt.paquete.manifiesto) === reglas ? { ...rebuilt, name } : undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof ProblemsError) return undefined;
    throw error;
  }
}

/** Each game once or, with none named, the whole catalogue. No two get the same name. */
export async function loadGames(names: readonly string[]): Promise<LoadedGame[]> {
  if (names.length === 0) {
    return Promise.all(findGames([]).map((folder) => bundleFolder(folder, path.basename(folder))));
  }
  const games = new Map<string, LoadedGame>();
  for (const argument of names) {
    const game = await loadGame(argument);
    const place = game.folder ?? path.resolve(argument);
    if (games.has(place)) continue;
    const taken = [...games.values()].some(({ name }) => name === game.name);
    games.set(place, taken ? { ...game, name: displayPath(place) } : game);
  }
  return [...games.values()];
}
