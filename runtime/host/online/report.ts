import type { Marcador, Paquete } from "../contract/types.ts";

/** A match that ended, or one in which a player's fingerprints strayed. */
export interface PartidaArbitrada {
  sala: string;
  juego: string;
  /** Unique among matches. A match with a difference is reported then, and again when it ends. */
  id: string;
  /** The names, by seat. They are whatever the players typed. */
  jugadores: string[];
  /** By seat, the account that `atender` was given, or null. */
  cuentas: (string | null)[];
  /** From the referee's own play. Its `resultado` is null if the match goes on. */
  partida: Marcador;
  /** The text of an ordinary recording. */
  grabacion: string;
  /** The version of the game that verifies it. */
  paquete: Paquete;
  /** The seats, from 1, that this report finds to have strayed. */
  desviados: number[];
}

/** As it is stored, where the bundle is apart. */
export type Report = Omit<PartidaArbitrada, "paquete">;
