// What `crearArbitro` takes and gives. It names none of Node's types, which a user may not have.

import type { Explicacion, Paquete } from "../contract/types.ts";
import type { PartidaArbitrada } from "../online/report.ts";

export type { PartidaArbitrada };

export interface OpcionesDeArbitro {
  /** The bundles of the games that it referees. Those for one player are left out. */
  juegos: Paquete[];
  /** The other sites whose pages may connect, such as `https://example.org`. Its own always may. */
  origenes?: string[];
  /** The most rooms at once. Default 1,000. */
  salas?: number;
  /** Matches replayed at once. Default: one per core, up to 4. */
  hilos?: number;
  /** Hears of each match that ends, and of each difference. `cerrar` waits for its promise. */
  alGrabar?: (partida: PartidaArbitrada) => unknown;
  /** Hears of a replay or an `alGrabar` that failed. Default: it is printed. */
  alFallar?: (fallo: Explicacion) => void;
}

export interface Arbitro {
  /** How many rooms are open. */
  readonly salas: number;
  /**
   * For the arguments of an HTTP server's `upgrade` event. It takes the connection if its path ends
   * in `/salas/<id>`, and otherwise returns false and leaves it alone.
   */
  atender(peticion: { url?: string }, conexion: object, cabeza: Uint8Array): boolean;
  /** Adds a game, or a new version of one. Rooms that are open keep theirs. Throws `Rechazo`. */
  poner(paquete: Paquete): void;
  /** Tells the players, and resolves once every match that had ended has been handed over. */
  cerrar(): Promise<void>;
}
