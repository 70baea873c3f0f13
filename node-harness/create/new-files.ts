// Adds files to a folder, all or none, and never over another.

import { lstatSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../errors/errors.ts";
import { isFolder } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";

/** From a path inside the folder, with forward slashes, to the content. */
export type NewFiles = Map<string, string | Buffer>;

/** A link counts, even if it leads nowhere: writing would follow it. */
function exists(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

/** The folders to make for a file, outermost first. */
function missingFolders(file: string): string[] {
  const parent = path.dirname(file);
  if (isFolder(parent)) return [];
  if (exists(parent)) throw new Error(`${displayPath(parent)} no es una carpeta`);
  return [...missingFolders(parent), parent];
}

function writeAll(folder: string, files: NewFiles): void {
  const undo: (() => void)[] = [];
  try {
    for (const [name, content] of files) {
      const file = path.join(folder, name);
      for (const parent of missingFolders(file)) {
        mkdirSync(parent);
        undo.push(() => rmdirSync(parent));
      }
      // `wx` fails if the file has appeared since the check.
      writeFileSync(file, "", { flag: "wx" });
      undo.push(() => rmSync(file));
      writeFileSync(file, content);
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw new InputError(`no se puede crear ${displayPath(folder)}: ${messageOf(error)}`);
  }
}

/** If one of `essential` exists, nothing is written. One of `optional` that exists is kept. */
export function writeNewFiles(folder: string, essential: NewFiles, optional: NewFiles) {
  const taken = (files: NewFiles) =>
    [...files.keys()].filter((name) => exists(path.join(folder, name)));
  const [first, ...others] = taken(essential);
  if (first) {
    const more = others.length > 0 ? ` (y ${others.length} mas)` : "";
    throw new InputError(
      `ya existe ${displayPath(path.join(folder, first))}${more}, y crear no sobrescribe nada. Elige otra carpeta`,
      "YA_EXISTE",
    );
  }
  const conservados = taken(optional);
  const files = new Map(
    [...essential, ...optional].filter(([name]) => !conservados.includes(name)),
  );
  writeAll(folder, files);
  return { creados: [...files.keys()].sort(), conservados };
}
