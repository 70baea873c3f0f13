// Which of two matches is the better, for the best scores and for a race.

import type { Marcador } from "../../runtime/host/contract/types.ts";

/** The first release stored no `cuadros`. */
export type Ranked = Pick<Marcador, "puntaje" | "resultado"> & { cuadros?: number };

export const won = ({ resultado }: Ranked) => resultado === "victoria";

/**
 * Negative if `a` is the better. On equal points a victory comes first, the quicker of two
 * victories, and the longer of two others.
 */
export function compare(a: Ranked, b: Ranked): number {
  const time = (score: Ranked) => (won(score) ? (score.cuadros ?? 2 ** 31) : -(score.cuadros ?? 0));
  return b.puntaje - a.puntaje || Number(won(b)) - Number(won(a)) || time(a) - time(b);
}
