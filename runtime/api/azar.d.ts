/** The match's random stream, seeded by `juego.semilla`. The bot has a stream of its own. */
interface Azar {
  /** In [0, 1). `Math.random` draws from the same stream. */
  numero(): number;
  /** An integer from `min` to `max`, both included, with no bias. */
  entero(min: number, max: number): number;
  /** Between: any number from `min` to `max`, evenly. */
  entre(min: number, max: number): number;
  /** One element of a list that is not empty. */
  elegir<T>(lista: readonly T[]): T;
  /** A new list with the same elements in random order. */
  mezclar<T>(lista: readonly T[]): T[];
  /** True with probability `p`, from 0 to 1. */
  suerte(p: number): boolean;
}

declare const azar: Azar;
