// The request `explorar`, which the tools module and the native program answer:
// docs/reference/explorer.md.

import type { Dificultad, Fallo, Marcador } from "./types.ts";

export const DEFAULT_EXPLORED_FRAMES = 2_000_000;
export const MOST_EXPLORED_FRAMES = 1_000_000_000;

interface Slice {
  tipo: "explorar";
  /** Answer after about this long, done or not. It changes nothing that is found. */
  ms?: number;
}

export interface ExploreRequest extends Slice {
  /** The budget. */
  cuadros: number;
  semilla?: number;
  dificultad?: Dificultad;
  /** How many seats are taken. Default: all. */
  jugadores?: number;
  hastaGanar?: boolean;
  /** The text of a recording, to search from its end. It replaces the seed and the difficulty. */
  desde?: string;
  /** The frame of it to search from, if that is sooner. */
  cuadro?: number;
  /** The bundled code of the author's hints. */
  pistas?: string;
  /** Bytes for snapshots, if fewer than the limit. With less, it only takes longer. */
  memoria?: number;
}

/** Goes on with the search that this engine last began. */
export interface GoOnRequest extends Slice {
  seguir: true;
}

export type Par = [x: number, y: number];
export type TipoDeSospecha = "fuera-del-nivel" | "dentro-de-un-muro" | "sin-salida";

export interface Prueba {
  /** The text of a recording, marked `asistida`. */
  grabacion: string;
  partida: Marcador;
}

export interface Hallazgo extends Prueba {
  tipo: "victoria" | "fallo" | TipoDeSospecha;
  /** Frames of the budget that had been spent when it was found. */
  tras: number;
  /** Turn actions. */
  jugadas: number;
  /** For a fault that is a broken condition of the hints, its name. */
  condicion?: string;
  /** Where the player's piece went. */
  ruta: Par[];
}

export interface FormaDelNivel {
  /** A circle has the corners of its box. */
  forma: "circulo" | "linea" | "poligono";
  papel: "solido" | "sensor" | "movil" | "adorno";
  nombre: string;
  puntos: Par[];
}

export interface MapaExplorado {
  espacio: "mundo" | "pantalla";
  /** Of the squares that `visitas` counts in. */
  lado: number;
  formas: FormaDelNivel[];
  visitas: [columna: number, fila: number, veces: number][];
}

export interface PiezaSinTocar {
  nombre: string;
  x: number;
  y: number;
}

/** What trying every turn action showed, taking states with one view, actions and dice for one. */
export interface TurnosExplorados {
  estados: number;
  /** All were tried, and none wins. */
  agotados: boolean;
  /** No win takes fewer actions than the one found. */
  minima: boolean;
}

/** All that has been found so far. */
export interface Exploracion {
  terminada: boolean;
  cuadros: number;
  hallazgos: Hallazgo[];
  /** The highest score. */
  mejor: Prueba;
  turnos: TurnosExplorados | null;
  /** Places in the bundled script, from 1. */
  lugares: [linea: number, columna: number, ejecutado: 0 | 1][];
  sinTocar: PiezaSinTocar[];
  /** Null if no piece was seen to obey the controls. */
  mapa: MapaExplorado | null;
}

export type ExploreAnswer = Exploracion | { falloDePistas: Fallo };
