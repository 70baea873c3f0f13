// What `explorar` reports of one seed.

import type {
  Par,
  PiezaSinTocar,
  TipoDeSospecha,
  TurnosExplorados,
} from "../../runtime/host/contract/exploration.ts";
import type { Fallo, Marcador } from "../../runtime/host/contract/types.ts";
import type { Run } from "../match/describe.ts";
import type { Entry } from "../sweep/report.ts";

interface Found {
  /** A file's path. */
  grabacion: string;
  /** Frames of the budget that had been spent when it was found. */
  tras: number;
}

export interface Win extends Found {
  partida: Marcador;
  jugadas: number;
}

export interface Fault extends Found, Omit<Fallo, "codigo"> {
  codigo: Fallo["codigo"] | "CONDICION";
  /** For people: the place, the cause and the calls. */
  texto: string;
}

export interface Suspicion extends Found {
  tipo: TipoDeSospecha;
  mensaje: string;
  cuadro: number;
  lugar: Par | null;
}

export interface FileLines {
  /** Relative to the game's folder. */
  archivo: string;
  lineas: number[];
}

export interface ExploreResult extends Entry, Run {
  victoria: Win | null;
  fallos: Fault[];
  sospechas: Suspicion[];
  cuadros: number;
  ms: number;
  mejorPuntaje: { puntaje: number; grabacion: string };
  turnos: TurnosExplorados | null;
  cobertura: { lineas: number; alcanzadas: number };
  sinAlcanzar: { lineas: FileLines[]; piezas: PiezaSinTocar[] };
  /** Paths. */
  lcov: string;
  pagina: string;
}
