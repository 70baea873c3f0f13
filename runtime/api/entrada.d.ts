/** A mouse or a finger, in whole logical pixels of `pantalla`. */
interface Puntero {
  readonly x: number;
  readonly y: number;
  /** The same point in `mundo`, through the camera. */
  readonly enMundo: Punto;
  readonly mantenido: boolean;
  /** True only in the frame in which it went down. */
  readonly pulsado: boolean;
  /** True only in the frame in which it came up. */
  readonly soltado: boolean;
}

/** One player's controls, by the names under `controles` in the manifest. */
interface Controles {
  /** Whether the action is down. */
  mantenida(accion: string): boolean;
  /** True only in the frame in which it went down. */
  pulsada(accion: string): boolean;
  /** True only in the frame in which it came up. */
  soltada(accion: string): boolean;
  /** From -1 to 1, in steps of 1/127. Right and up are positive. */
  eje(nombre: string): number;
  readonly puntero: Puntero;
}

/** The first player's controls. */
interface Entrada extends Controles {
  /** From 1 to the manifest's `jugadores`. */
  jugador(numero: number): Controles;
}

declare const entrada: Entrada;
