// Which policies are never a better choice than some other.

import { permille } from "./gate.ts";

/** One entry per seed. */
export type Wins = readonly boolean[];

export const countWins = (wins: Wins) => wins.filter(Boolean).length;

/** Whether `a` wins wherever `b` does, and somewhere more. */
export function dominates(a: Wins, b: Wins): boolean {
  return b.every((won, seed) => a[seed] || !won) && countWins(a) > countWins(b);
}

/** `matrix` has a row per policy. */
export function domFree(matrix: readonly Wins[]): number {
  const undominated = matrix.filter((wins) => !matrix.some((other) => dominates(other, wins)));
  return permille(undominated.length, matrix.length);
}
