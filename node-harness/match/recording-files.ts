import path from "node:path";
import type { LoadedGame } from "../bundle/load-game.ts";
import { MIB, readText, writeAtomically } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";

export const RECORDING_ENDING = ".grabacion.json";

/** Where the recordings of what went wrong are saved, unless `--salida` says otherwise. */
export const EVIDENCE_FOLDER = "greengames-fallos";

export const REAL_CLOCK_WARNING =
  'el juego usa "reloj": "real". La grabacion lleva la hora de cada cuadro, y quien la envie puede poner la que quiera';

/** Only the core judges the text. */
export function readRecording(file: string): string {
  return readText(file, 16 * MIB);
}

export function writeRecording(file: string, text: string): void {
  writeAtomically(file, `${text.trimEnd()}\n`);
}

/** Returns the file's path, as a message shows it. */
export function saveEvidence(
  folder: string,
  game: LoadedGame,
  tags: (string | number)[],
  text: string,
): string {
  const name = [game.name, ...tags]
    .join("-")
    .replace(/[^\p{L}\p{N}_-]+/gu, "-")
    .replace(/^-+/, "");
  const file = path.join(folder, name + RECORDING_ENDING);
  writeRecording(file, text);
  return displayPath(file);
}
