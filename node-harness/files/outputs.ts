// The files that a command is told to write. Each may replace only a file of its own kind, so that
// a slip in a path costs no manifest, script or picture.

import { readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { OutputName } from "../../runtime/host/words/es/files.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, MIB } from "./files.ts";
import { displayPath } from "./paths.ts";
import { checkWritable, writeAtomically, writing } from "./write.ts";

/** No output is this large, so a file that is need not be read. */
const LARGEST_OUTPUT = 256 * MIB;

export interface OutputKind {
  name: OutputName;
  /** Whether an existing file, which is not blank, is one of these. */
  matches(text: string, file: string): boolean;
}

/** An option that was not given has no file. */
export type Output = [file: string | undefined, kind: OutputKind];

const refusal = (why: Explicacion) => new InputError(why, "SALIDA_AJENA");

function isReplaceable(file: string, kind: OutputKind): boolean {
  if (!isFile(file)) return true;
  if (statSync(file).size > LARGEST_OUTPUT) return false;
  const text = legacyHookDecode(writing(file, () => readFileSync(file)));
  return text.trim() === "" || kind.matches(text, file);
}

function checkKind(file: string, kind: OutputKind): void {
  if (!isReplaceable(file, kind))
    throw refusal(
      explain("salida-de-otra-clase", { archivo: displayPath(file), clase: kind.name }),
    );
}

/** The same for every way to name a file, through links or in another case. */
export const trueName = (file: string) =>
  isFile(file) ? realpathSync.native(file) : path.resolve(file);

/** Call it before the long work. `inputs` are files that must stay, whatever their kind. */
export function checkOutputs(inputs: string[], ...outputs: Output[]): void {
  const read = new Set(inputs.filter(isFile).map(trueName));
  const written = new Set<string>();
  for (const [file, kind] of outputs) {
    if (!file) continue;
    checkWritable(file);
    const name = trueName(file);
    if (read.has(name)) throw refusal(explain("salida-es-entrada", { archivo: displayPath(file) }));
    if (written.has(name))
      throw refusal(explain("salida-repetida", { archivo: displayPath(file) }));
    // A device, such as /dev/null, can take any number of them.
    if (!statSync(file, { throwIfNoEntry: false })?.isCharacterDevice()) written.add(name);
    checkKind(file, kind);
  }
}

/** Removes what an earlier run wrote. A file of another kind under that name stays. */
export function removeOutput(file: string, kind: OutputKind): void {
  if (isFile(file) && isReplaceable(file, kind)) writing(file, () => rmSync(file, { force: true }));
}

export function writeOutput(file: string, kind: OutputKind, content: string | Uint8Array): void {
  checkKind(file, kind);
  writeAtomically(file, content);
}
