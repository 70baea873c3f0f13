/**
 * Chance (random): the match's random stream, seeded by `juego.semilla`. The bot has a stream of
 * its own.
 */
interface Azar {
  /** Number: from 0 to just under 1. `Math.random` draws from the same stream. */
  numero(): number;
  /** Integer: from `min` to `max`, both included, with no bias. */
  entero(min: number, max: number): number;
  /** Between: any number from `min` to `max`, evenly. */
  entre(min: number, max: number): number;
  /** Choose: one element of a list that is not empty. */
  elegir<T>(lista: readonly T[]): T;
  /** Shuffle: a new list with the same elements in random order. */
  mezclar<T>(lista: readonly T[]): T[];
  /** Luck (chance): true with probability `p`, from 0 to 1. */
  suerte(p: number): boolean;
}

declare const azar: Azar;
