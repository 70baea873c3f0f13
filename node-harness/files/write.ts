// Writing files so that none is ever half written.

import { accessSync, constants, existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { explain, words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder, systemFault } from "./files.ts";
import { displayPath } from "./paths.ts";

export function cannotWrite(file: string, error: unknown): InputError {
  return new InputError(
    explain("escritura-fallida", { archivo: displayPath(file), ...systemFault(error) }),
  );
}

/** Does something toward writing `file`, and refuses in its name whatever goes wrong. */
export function writing<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** A link counts, even if it leads nowhere: writing would follow it. */
export function isTaken(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

/** Those that must be made for `folder` to exist, outermost first. */
export function missingFolders(folder: string): string[] {
  if (isFolder(folder)) return [];
  const parent = path.dirname(folder);
  if (isTaken(folder) || parent === folder) {
    throw new Error(words().files.notFolder(displayPath(folder)));
  }
  return [...missingFolders(parent), folder];
}

/** One level at a time, because Node's recursive form reports a read-only disk as a missing file. */
export function makeFolder(folder: string): void {
  for (const missing of missingFolders(folder)) {
    try {
      mkdirSync(missing);
    } catch (error) {
      // Another fragment of the same sweep may have made it meanwhile.
      if (!isFolder(missing)) throw error;
    }
  }
}

/** A rename would replace a device or a pipe, such as /dev/stdout, instead of writing to it. */
const isSpecial = (file: string) => existsSync(file) && !isFile(file);

/** Replaces the file in one step, and creates its folder if need be. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const fill = (target: string) => writeFileSync(target, content);
  writing(file, () => {
    makeFolder(path.dirname(file));
    if (isSpecial(file)) fill(file);
    // The library would take a short write for a whole one. Node's own goes on, and so meets the error.
    else writeFileAtomic.sync(file, "", { tmpfileCreated: fill });
  });
}

/** Fails now, before long work, if a file could not be written after it. It creates nothing. */
export function checkWritable(file: string): void {
  if (isFolder(file) || file.endsWith("/")) throw cannotWrite(file, { code: "EISDIR" });
  writing(file, () => {
    if (existsSync(file)) accessSync(file, constants.W_OK);
    const [outermost = file] = missingFolders(path.dirname(file));
    if (!isSpecial(file)) accessSync(path.dirname(outermost), constants.W_OK);
  });
}

/** For a folder that may never be needed: fails only if a file stands where it would be. */
export function checkFolder(folder: string): void {
  writing(folder, () => missingFolders(folder));
}
