// What the room has beyond ECMAScript. There is no DOM, no network and no file system.

/** Writes values as Node does, to the terminal and the preview. Its lines are no part of the match. */
interface Console {
  log(...valores: unknown[]): void;
  info(...valores: unknown[]): void;
  debug(...valores: unknown[]): void;
  warn(...valores: unknown[]): void;
  error(...valores: unknown[]): void;
  /** Shows `depth` levels, 2 unless it is given, and with null up to 32. */
  dir(valor: unknown, opciones?: { depth?: number | null; showHidden?: boolean }): void;
  table(filas: unknown, columnas?: readonly string[]): void;
  group(...titulo: unknown[]): void;
  groupCollapsed(...titulo: unknown[]): void;
  groupEnd(): void;
}

interface Performance {
  /** Milliseconds of match time, unless the manifest says `"reloj": "real"`. */
  now(): number;
}

declare const console: Console;
declare const performance: Performance;

/** Counts match frames, like `reloj.despues`. */
declare function setTimeout<A extends unknown[]>(
  fn: (...valores: A) => void,
  ms?: number,
  ...valores: A
): number;
/** Counts match frames, like `reloj.cada`. */
declare function setInterval<A extends unknown[]>(
  fn: (...valores: A) => void,
  ms?: number,
  ...valores: A
): number;
declare function clearTimeout(id: number | undefined): void;
declare function clearInterval(id: number | undefined): void;
/** Runs with the frame's promise jobs. */
declare function queueMicrotask(fn: () => void): void;
