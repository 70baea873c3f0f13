// A golden file: how some matches are known to end, one line each, so that a change diffs well.

import type { Marcador } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { writeAtomically } from "../files/write.ts";
import { isRecord, jsonText, readStored } from "../json/json.ts";
import { withLock } from "../terminal/lock.ts";
import type { Run } from "./describe.ts";

/** From the name of a match to its `goldenLine`. */
export type Golden = Map<string, string>;

/** A run's name in what is stored or compared. Like a golden line, it is in no reader's language. */
export const runKey = ({ dificultad, semilla, jugadores }: Run) =>
  `${dificultad} semilla ${semilla}${jugadores ? ` jugadores ${jugadores}` : ""}`;

export function goldenLine({ resultado, puntaje, cuadros, huella }: Marcador): string {
  return `${resultado}, puntaje ${puntaje}, ${cuadros} cuadros, huella ${huella}`;
}

/** Undefined if there is no such file. */
export function readGolden(file: string): Golden | undefined {
  if (!isFile(file)) return undefined;
  const { name: archivo, value } = readStored(file);
  if (!isRecord(value) || value.tipo !== "referencia" || !isRecord(value.partidas)) {
    throw new InputError(explain("referencia-ilegible", { archivo }));
  }
  return new Map(Object.entries(value.partidas).map(([name, line]) => [name, String(line)]));
}

/** `renew` makes the new lines. If it keeps any, it reads them then: no other command writes meanwhile. */
export function renewGolden(file: string, renew: () => Golden): Promise<void> {
  return withLock(file, () => {
    const partidas = Object.fromEntries(renew());
    writeAtomically(file, jsonText({ formato: 1, tipo: "referencia", partidas }));
  });
}
