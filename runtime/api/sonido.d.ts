interface OpcionesDeMusica {
  volumen?: number;
  /** Seconds over which the old music fades out and the new one in. */
  fundido?: number;
}

interface OpcionesDeSonido {
  /** The only player, from 1, who hears it in an online match. */
  jugador?: number;
}

/** Once it has stopped, assignments do nothing. */
interface Bucle {
  readonly suena: boolean;
  parar(): void;
}

/** Sounds are events for the player's speakers. The script never hears back from them. */
interface Sonido {
  /** Plays a file of `recursos/` once. */
  tocar(archivo: string, opciones?: OpcionesDeSonido): void;
  /** Loops a file in place of the current music; null stops it. */
  musica(archivo: string | null, opciones?: OpcionesDeMusica): void;
  /** Repeats a file until it is stopped, or its group ends. At most 64 at a time. */
  bucle(archivo: string, opciones?: OpcionesDeSonido): Bucle;
}

declare const sonido: Sonido;
