// Turns a `<juego>` argument, a folder or a catalogue name, into a folder.

import { realpathSync } from "node:fs";
import path from "node:path";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder } from "../files/files.ts";
import { namesIn, packagePath } from "../files/paths.ts";
import { checkCase, similarFile } from "../files/spelling.ts";

export const MANIFEST_FILE = "juego.json";

const isGame = (folder: string) => isFile(path.join(folder, MANIFEST_FILE));

export function catalogueNames(): string[] {
  return namesIn(packagePath("games")).filter((name) => isGame(packagePath("games", name)));
}

/** The game's absolute folder. A folder that holds a game goes before a catalogue name. */
export function findGame(argument: string): string {
  if (isGame(argument)) return realpathSync(argument);
  if (path.basename(argument) === MANIFEST_FILE && isFile(argument)) {
    return realpathSync(path.dirname(argument));
  }
  const names = catalogueNames();
  if (names.includes(argument)) return realpathSync(packagePath("games", argument));
  if (isFolder(argument)) {
    const archivo = path.join(argument, MANIFEST_FILE);
    checkCase(argument, MANIFEST_FILE);
    throw new InputError(
      explain("falta-manifiesto", { archivo, parecido: similarFile(archivo, argument) }),
    );
  }
  throw new InputError(
    explain("juego-no-encontrado", {
      juego: argument,
      catalogo: names,
      parecido: similarFile(argument),
    }),
  );
}

/** The folders of the games named, each once or, with none named, of the whole catalogue. */
export function findGames(names: readonly string[]): string[] {
  if (names.length > 0) return [...new Set(names.map(findGame))];
  return catalogueNames().map((name) => realpathSync(packagePath("games", name)));
}
