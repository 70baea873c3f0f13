// Adds files to a folder, all or none, and never over another.

import { mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { systemFault } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { isTaken, missingFolders } from "../files/write.ts";

/** From a path inside the folder, with forward slashes, to the content. */
export type NewFiles = Map<string, string | Buffer>;

function writeAll(folder: string, files: NewFiles): void {
  const undo: (() => void)[] = [];
  try {
    for (const [name, content] of files) {
      const file = path.join(folder, name);
      for (const parent of missingFolders(path.dirname(file))) {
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
    throw new InputError(
      explain("creacion-fallida", { carpeta: displayPath(folder), ...systemFault(error) }),
    );
  }
}

/** If one of `essential` exists, nothing is written. One of `optional` that exists is kept. */
export function writeNewFiles(folder: string, essential: NewFiles, optional: NewFiles) {
  const taken = (files: NewFiles) =>
    [...files.keys()].filter((name) => isTaken(path.join(folder, name)));
  const [first, ...others] = taken(essential);
  if (first) {
    throw new InputError(
      explain("ya-existe", {
        archivo: displayPath(path.join(folder, first)),
        otros: others.length,
      }),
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
