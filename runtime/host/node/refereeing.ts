// What `crearArbitro` takes and gives. It names none of Node's types, which a user may not have.

import type { Explicacion, Paquete } from "../contract/types.ts";
import type { PartidaArbitrada } from "../online/report.ts";

export type { PartidaArbitrada };

export interface OpcionesDeArbitro {
  /** The bundles of the games that it referees. Those for one player are left out. */
  juegos: Paquete[];
  /**
   * Where rooms are stored: a SQLite file, a `postgres://` address that several referees may share,
   * or `":memory:"`. Default: `GREENGAMES_BASE`, or else `greengames-partidas/salas.sqlite`.
   */
  base?: string;
  /** The other sites whose pages may connect, such as `https://example.org`. Its own always may. */
  origenes?: string[];
  /** The most rooms in its memory at once. Default 1,000. */
  salas?: number;
  /** Threads on which real-time matches are replayed. Default: one per core, up to 4. */
  hilos?: number;
  /**
   * Hears of each match that ends, and of each difference. If it throws, or the process dies before
   * it has finished, it is called again with the same `id`. `cerrar` waits for its promise.
   */
  alGrabar?: (partida: PartidaArbitrada) => unknown;
  /** Hears of a replay, the database or an `alGrabar` that failed. Default: it is printed. */
  alFallar?: (fallo: Explicacion) => void;
}

export interface SaludDelArbitro {
  /** Whether both of these hold, and it is not closing. */
  ok: boolean;
  /** Whether the database answers. */
  base: boolean;
  /** False while a match waits because `alGrabar` failed. */
  grabaciones: boolean;
}

export interface Arbitro {
  /** How many rooms are in its memory. */
  readonly salas: number;
  /**
   * For the arguments of an HTTP server's `upgrade` event. It takes the connection if its path ends
   * in `/salas/<id>` or `/salas/recepcion`, and otherwise returns false and leaves it alone.
   *
   * @param cuenta Who the server knows the visitor to be. A seat then follows that account.
   */
  atender(
    peticion: { url?: string },
    conexion: object,
    cabeza: Uint8Array,
    cuenta?: string,
  ): boolean;
  /** Adds a game, or a new version of one. Rooms that are open keep theirs. Throws `Rechazo`. */
  poner(paquete: Paquete): void;
  salud(): SaludDelArbitro;
  /** In Prometheus's text format. */
  metricas(): Promise<string>;
  /**
   * Stores the rooms, sends their players to dial again, and hands over the matches that had ended.
   * Throws `Rechazo` if the database failed to take some.
   */
  cerrar(): Promise<void>;
}
