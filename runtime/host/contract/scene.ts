// What the player draws and plays. The fields mean what they mean in the game API.

import type { Traducciones } from "./phrase.ts";
import type {
  CamposDeParticulas,
  CamposDePieza,
  CamposDeSacudida,
  CamposDeSonido,
} from "./scene-fields.ts";
import type { Json } from "./types.ts";

/**
 * All about a piece but its pose. The same object is given again until something in it changes.
 * `ancho` and `alto` are the drawn size: twice the `radio` of a `circulo`, or the bounding box of a
 * `poligono`. A child's scale, opacity, layer and visibility include those of its parents.
 */
export interface Aspecto extends CamposDePieza {
  espacio: "mundo" | "pantalla";
  forma: "caja" | "circulo" | "capsula" | "poligono" | "linea" | "rejilla" | "texto" | "boton";
  cuerpo: "fijo" | "dinamico" | "cinematico" | "ninguno";
  /** For `poligono` and `linea`: x0, y0, x1, y1... */
  puntos?: number[];
  /** For `rejilla`. `celdas` goes row by row. */
  celdas?: number[];
  solidas?: number[];
  plataformas?: number[];
  /** For `rejilla`. By value, the polygons that collide: x0, y0... in cells, with y down. */
  formas?: Record<number, number[][]>;
  /** If `texto` was given by language. */
  traducciones?: Traducciones;
  /**
   * For a text that breaks or may: by language, or `""`, its lines. Each is a list of runs, between
   * which a new line starts if they do not fit. In a game that calls `medir` a line is one run.
   */
  renglones?: Record<string, string[][]>;
}

export interface PiezaDeEscena {
  id: number;
  x: number;
  y: number;
  angulo: number;
  /** It jumped or appeared in this frame: do not interpolate from the frame before. */
  corte: boolean;
  aspecto: Aspecto;
  /** Ids, if it has them. Its pose is in its space, and not from its parent. */
  padre?: number;
  mascara?: number;
}

export interface UnionDeEscena {
  id: number;
  /** Its two anchors in the world. */
  a: [number, number];
  b: [number, number];
  /** Empty: not drawn. */
  color: string;
  grosor: number;
}

/** Under rules 1, an effect lacks the fields that came later. */
type Later<Fields, Key extends keyof Fields> = Omit<Fields, Key> & Partial<Pick<Fields, Key>>;

interface Dirigido {
  /** The only player that it is for, from 1. */
  jugador?: number;
}

/** Something that happened in this frame. Showing it changes nothing in the match. */
export type Efecto =
  | ({ tipo: "sonido" } & Dirigido & Later<CamposDeSonido, "balance">)
  | ({ tipo: "sacudida" } & Dirigido & CamposDeSacudida)
  | ({ tipo: "particulas"; espacio: "mundo" | "pantalla" } & Dirigido &
      Later<CamposDeParticulas, "imagen" | "fotograma">);

/** A sound that repeats for as long as the scene lists it. */
export interface Bucle extends CamposDeSonido, Dirigido {
  id: number;
}

export interface CamaraDeEscena {
  x: number;
  y: number;
  zoom: number;
  corte: boolean;
  /** If it is turned. */
  angulo?: number;
}

/** What came with rules 2 is left out while a game does not use it. */
export interface Escena {
  cuadro: number;
  puntaje: number;
  fondo: string;
  ambiente?: string;
  camara: CamaraDeEscena;
  /** By player, from 1: the cameras of those that have their own. */
  camaras?: Record<number, CamaraDeEscena>;
  /** In creation order. */
  piezas: PiezaDeEscena[];
  uniones: UnionDeEscena[];
  efectos: Efecto[];
  musica: { archivo: string; volumen: number } | null;
  bucles?: Bucle[];
  /** The legal actions, if the game is turn-based. */
  jugadas?: { accion: Json; etiqueta: string }[];
  /** The player who is to move. */
  turno?: number;
}
