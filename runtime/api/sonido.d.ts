/** Sounds are events for the player's speakers. The script never hears back from them. */
interface Sonido {
  /** Plays a file of `recursos/` once. `volumen` is from 0 to 1; `tono` 2 is an octave up. */
  tocar(archivo: string, opciones?: { volumen?: number; tono?: number }): void;
  /** Loops a file in place of the current music; null stops it. */
  musica(archivo: string | null, opciones?: { volumen?: number }): void;
}

declare const sonido: Sonido;
