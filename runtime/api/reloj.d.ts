interface Cancelable {
  /** Stops further calls. Cancelling twice is harmless. */
  cancelar(): void;
}

/**
 * Match time. It counts frames, so it stops during a pause. A wait is rounded to the nearest frame
 * and lasts at least one; `cada` keeps its exact period over the calls. Timers due on the same frame
 * fire in creation order.
 */
interface Reloj {
  /** Seconds since the start: `cuadro / 60`. */
  readonly ahora: number;
  /** 0 while the script starts, 1 in the first frame. */
  readonly cuadro: number;
  despues(segundos: number, fn: () => void): Cancelable;
  cada(segundos: number, fn: () => void): Cancelable;
  esperar(segundos: number): Promise<void>;
}

declare const reloj: Reloj;
