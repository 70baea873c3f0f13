import path from "node:path";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { Grabacion } from "../../runtime/host/contract/types.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { MIB, readText } from "../files/files.ts";
import { isRecord } from "../files/json.ts";
import { type OutputKind, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";

export const RECORDING_ENDING = ".grabacion.json";

/** Where the recordings of what went wrong are saved, unless `--salida` says otherwise. */
export const EVIDENCE_FOLDER = "greengames-fallos";

export const REAL_CLOCK_WARNING =
  'el juego usa "reloj": "real". La grabacion lleva la hora de cada cuadro, y quien la envie puede poner la que quiera';

export const RECORDING: OutputKind = {
  name: "una grabacion",
  matches: (text) => outlineOf(text).keys.tipo === "grabacion",
};

/** Only the core judges the text. */
export function readRecording(file: string): string {
  return readText(file, 16 * MIB);
}

/** The changed settings that a recording says that it was played with, if any. */
export function recordedSettings(text: string): Grabacion["ajustes"] {
  const { keys, isWhole } = outlineOf(text);
  return isWhole && isRecord(keys.ajustes) ? JSON.parse(text).ajustes : undefined;
}

export function writeRecording(file: string, text: string): void {
  writeOutput(file, RECORDING, `${text.trimEnd()}\n`);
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
