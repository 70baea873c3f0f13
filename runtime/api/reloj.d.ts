/** Cancellable: a timer or a listener. */
interface Cancelable {
  /** Cancel: stops further calls. Cancelling twice is harmless. */
  cancelar(): void;
}

/**
 * Clock: match time. It counts frames, so it stops when a person pauses the match, but `mundo.ritmo`
 * does not affect it. A wait is rounded to the nearest frame and lasts at least one; `cada` keeps its
 * exact period over the calls. Timers due on the same frame fire in creation order.
 */
interface Reloj {
  /** Now: seconds since the start: `cuadro / 60`. */
  readonly ahora: number;
  /** Frame: 0 while the script starts, 1 in the first frame. */
  readonly cuadro: number;
  /** After: calls `fn` once, after that many seconds. */
  despues(segundos: number, fn: () => void): Cancelable;
  /** Every: calls `fn` again and again, that many seconds apart. */
  cada(segundos: number, fn: () => void): Cancelable;
  /** Wait: a promise to await. It never returns if its group ends first. */
  esperar(segundos: number): Promise<void>;
}

declare const reloj: Reloj;
