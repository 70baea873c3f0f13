// Everything that a page shows, in Spanish. Another language is another table of this type.

import type { Wording } from "../../../runtime/host/contract/wording.ts";
import { bar, controls, screens, warnings } from "./player.ts";
import { portal, preview, site } from "./portal.ts";
import { reasons } from "./reasons.ts";
import { workshop } from "./workshop.ts";

export const es = {
  locale: "es",
  seed: "Semilla",
  difficulty: "Dificultad",
  difficulties: { facil: "Fácil", normal: "Normal", dificil: "Difícil" },
  outcomes: {
    victoria: "¡Victoria!",
    derrota: "Derrota",
    fin: "Fin de la partida",
    tiempo: "Se acabó el tiempo",
    error: "El juego falló",
  },
  fault: (reason: string, code: string, frame: number) => `${reason} (${code}, cuadro ${frame})`,
  reasons,
  /** The refusals and faults of the core and the library, by `motivo`. They arrive in Spanish. */
  engineReasons: {} as Wording,
  screens,
  bar,
  controls,
  warnings,
  site,
  portal,
  preview,
  workshop,
};
