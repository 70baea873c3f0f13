// Turns a `<juego>` argument, a folder or a catalogue name, into a folder.

import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { InputError } from "../errors/errors.ts";
import { suggestion } from "../errors/suggest.ts";
import { isFile, isFolder } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { checkCase, nearMatch } from "../files/spelling.ts";

export const MANIFEST_FILE = "juego.json";

const isGame = (folder: string) => isFile(path.join(folder, MANIFEST_FILE));

export function catalogueNames(): string[] {
  const names = readdirSync(packagePath("games"));
  return names.filter((name) => isGame(packagePath("games", name))).sort();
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
    const file = path.join(argument, MANIFEST_FILE);
    checkCase(argument, MANIFEST_FILE);
    const hint =
      nearMatch(file, argument) || '. Lo minimo es { "formato": 1, "titulo": "Mi juego" }';
    throw new InputError(`falta ${file}${hint}`);
  }
  const hint = suggestion(argument, names) || nearMatch(argument) || `: ${names.join(", ")}`;
  throw new InputError(
    `"${argument}" no es la carpeta de un juego ni un nombre del catalogo${hint}`,
  );
}

/** The folders of the games named, each once or, with none named, of the whole catalogue. */
export function findGames(names: readonly string[]): string[] {
  if (names.length > 0) return [...new Set(names.map(findGame))];
  return catalogueNames().map((name) => realpathSync(packagePath("games", name)));
}
