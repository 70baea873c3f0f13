// What a game would gain from the newest rules. It is no finding: staying on old rules is right too.

import { editionOf, NEWEST_EDITION, SWITCHES } from "../../runtime/host/contract/editions.ts";
import { ProblemsError } from "../files/problems.ts";
import { readManifest } from "../manifest/read-manifest.ts";

export interface Upgrade {
  /** The edition that the game is on. */
  reglas: number;
  /** The differences that it lacks, each with the edition that brings it. */
  mejoras: { nombre: string; reglas: number; mensaje: string }[];
}

/** Undefined if the manifest is wrong, which the findings tell. */
export function upgradeOf(folder: string): Upgrade | undefined {
  try {
    const reglas = editionOf(readManifest(folder));
    const mejoras = SWITCHES.filter(({ since }) => since > reglas).map(
      ({ name, since, ventaja }) => ({ nombre: name, reglas: since, mensaje: ventaja }),
    );
    return { reglas, mejoras };
  } catch (error) {
    if (error instanceof ProblemsError) return undefined;
    throw error;
  }
}

export function upgradeLines(game: string, { reglas, mejoras }: Upgrade): string[] {
  if (mejoras.length === 0) return [];
  return [
    `nota: ${game} usa las reglas ${reglas}, y puede seguir asi. Con "reglas": ${NEWEST_EDITION} en juego.json:`,
    ...mejoras.map(({ mensaje }) => `  - ${mensaje}`),
    "  El cambio da otra identidad al juego. Los pasos estan en docs/rules.md",
  ];
}
