// How the pages spell the engine's values.

import type { Dificultad, Fallo, Resultado } from "../../runtime/host/contract/types.ts";

export const DIFFICULTY_NAMES: Record<Dificultad, string> = {
  facil: "Fácil",
  normal: "Normal",
  dificil: "Difícil",
};

export const OUTCOME_NAMES: Record<Resultado, string> = {
  victoria: "¡Victoria!",
  derrota: "Derrota",
  fin: "Fin de la partida",
  tiempo: "Se acabó el tiempo",
  error: "El juego falló",
};

const SCORE_FORMAT = new Intl.NumberFormat("es", { maximumFractionDigits: 2 });

export function scoreText(score: number): string {
  return SCORE_FORMAT.format(score);
}

/** Minutes and seconds, such as "1:05". */
export function clockText(frames: number): string {
  const seconds = Math.floor(frames / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function faultText(fault: Fallo): string {
  const place = [fault.archivo, fault.linea, fault.columna]
    .filter((part) => part !== undefined)
    .join(":");
  return `${place ? `${place}: ` : ""}${fault.mensaje} (${fault.codigo}, cuadro ${fault.cuadro})`;
}
