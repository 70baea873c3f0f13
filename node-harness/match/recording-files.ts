import path from "node:path";
import { limit } from "../../runtime/host/contract/limits.ts";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { Grabacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { InputError } from "../errors/errors.ts";
import { MIB, readText } from "../files/files.ts";
import { type OutputKind, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";

export const RECORDING_ENDING = ".grabacion.json";

/** Where the recordings of what went wrong are saved, unless `--salida` says otherwise. */
export const EVIDENCE_FOLDER = "greengames-fallos";

/** As large as a manifest. Parsing them can take twenty times their text. */
const LARGEST_SETTINGS_MIB = 4;

export const RECORDING: OutputKind = {
  name: "grabacion",
  matches: (text) => outlineOf(text).keys.tipo === "grabacion",
};

/** Only the core judges the text. */
export function readRecording(file: string): string {
  return readText(file, limit("recording_bytes"));
}

/** The changed settings that a recording says that it was played with, if any. */
export function recordedSettings(text: string): Grabacion["ajustes"] {
  const { sources, isWhole } = outlineOf(text);
  const source = sources.get("ajustes");
  if (!isWhole || source === undefined) return undefined;
  if (source.length <= LARGEST_SETTINGS_MIB * MIB) return JSON.parse(source);
  const why = explain("ajustes-grabados-grandes", { mib: LARGEST_SETTINGS_MIB });
  throw new InputError(why, "DEMASIADO_GRANDE");
}

export function writeRecording(file: string, text: string): void {
  writeOutput(file, RECORDING, `${text.trimEnd()}\n`);
}

export function evidenceFile(
  folder: string,
  game: LoadedGame,
  tags: (string | number)[],
  ending = RECORDING_ENDING,
): string {
  const name = [game.name, ...tags]
    .join("-")
    .replace(/[^\p{L}\p{N}_-]+/gu, "-")
    .replace(/^-+/, "");
  return path.join(folder, name + ending);
}

/** Returns the file's path, as a message shows it. */
export function saveEvidence(
  folder: string,
  game: LoadedGame,
  tags: (string | number)[],
  text: string,
): string {
  const file = evidenceFile(folder, game, tags);
  writeRecording(file, text);
  return displayPath(file);
}
