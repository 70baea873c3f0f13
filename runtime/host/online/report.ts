import type { Marcador } from "../contract/types.ts";

/** A match that ended, or one in which a player's fingerprints strayed. */
export interface PartidaArbitrada {
  sala: string;
  juego: string;
  /** Unique among matches. A match with a difference is reported then, and again when it ends. */
  id: string;
  /** The names, by seat. They are whatever the players typed. */
  jugadores: string[];
  /** From the referee's own replay. Its `resultado` is null if the match goes on. */
  partida: Marcador;
  /** The text of an ordinary recording. */
  grabacion: string;
  /** The seats, from 1, that this report finds to have strayed. */
  desviados: number[];
}
