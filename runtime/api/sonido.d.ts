/** Sounds are events for the player's speakers. The script never hears back from them. */
interface Sonido {
  /** Plays a file of `recursos/` once. */
  tocar(archivo: string, opciones?: OpcionesDeSonido): void;
  /** Loops a file in place of the current music; null stops it. */
  musica(archivo: string | null, opciones?: { volumen?: number }): void;
}

declare const sonido: Sonido;
