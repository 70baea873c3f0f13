/** Music options. */
interface OpcionesDeMusica {
  /** Volume. */
  volumen?: number;
  /** Fade: seconds over which the old music fades out and the new one in. */
  fundido?: number;
}

interface OpcionesDeSonido {
  /** Player: the only one, from 1, who hears it in an online match. */
  jugador?: number;
}

/** Loop: a sound that repeats. Once it has stopped, assignments do nothing. */
interface Bucle {
  /** Playing. */
  readonly suena: boolean;
  /** Stop. */
  parar(): void;
}

/** Sound: events for the player's speakers. The script never hears back from them. */
interface Sonido {
  /** Play: plays a file of `recursos/` once. */
  tocar(archivo: string, opciones?: OpcionesDeSonido): void;
  /** Music: loops a file in place of the current music; null stops it. */
  musica(archivo: string | null, opciones?: OpcionesDeMusica): void;
  /** Loop: repeats a file until it is stopped, or its group ends. At most 64 at a time. */
  bucle(archivo: string, opciones?: OpcionesDeSonido): Bucle;
}

declare const sonido: Sonido;
