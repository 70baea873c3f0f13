// The files that a command is told to write. Each may replace only a file of its own kind, so that
// a slip in a path costs no manifest, script or picture.

import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors/errors.ts";
import { isFile, MIB } from "./files.ts";
import { displayPath } from "./paths.ts";
import { cannotWrite, checkWritable, writeAtomically } from "./write.ts";

/** No output is this large, so a file that is need not be read. */
const LARGEST_OUTPUT = 256 * MIB;

export interface OutputKind {
  /** With its article: "una grabacion". */
  name: string;
  /** Whether an existing file, which is not blank, is one of these. */
  matches(text: string, file: string): boolean;
}

/** An option that was not given has no file. */
export type Output = [file: string | undefined, kind: OutputKind];

function refusal(file: string, cause: string): InputError {
  const message = `no se escribe ${displayPath(file)}: ${cause}. Elige otro nombre`;
  return new InputError(message, "SALIDA_AJENA");
}

function isReplaceable(file: string, kind: OutputKind): boolean {
  if (!isFile(file)) return true;
  if (statSync(file).size > LARGEST_OUTPUT) return false;
  try {
    const text = legacyHookDecode(readFileSync(file));
    return text.trim() === "" || kind.matches(text, file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function checkKind(file: string, kind: OutputKind): void {
  if (!isReplaceable(file, kind)) throw refusal(file, `ya existe, y no es ${kind.name}`);
}

/** The same for every way to name a file, through links or in another case. */
const trueName = (file: string) => (isFile(file) ? realpathSync.native(file) : path.resolve(file));

/** Call it before the long work. `inputs` are files that must stay, whatever their kind. */
export function checkOutputs(outputs: Output[], inputs: string[] = []): void {
  const read = new Set(inputs.filter(isFile).map(trueName));
  const written = new Set<string>();
  for (const [file, kind] of outputs) {
    if (!file) continue;
    checkWritable(file);
    const name = trueName(file);
    if (read.has(name)) throw refusal(file, "es un archivo que este comando lee");
    if (written.has(name)) throw refusal(file, "dos salidas van al mismo archivo");
    // A device, such as /dev/null, can take any number of them.
    if (!statSync(file, { throwIfNoEntry: false })?.isCharacterDevice()) written.add(name);
    checkKind(file, kind);
  }
}

export function writeOutput(file: string, kind: OutputKind, content: string): void {
  checkKind(file, kind);
  writeAtomically(file, content);
}
