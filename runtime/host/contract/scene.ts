// What the player draws and plays. The fields mean what they mean in the game API.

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
 * `poligono`.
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
}

export interface PiezaDeEscena {
  id: number;
  x: number;
  y: number;
  angulo: number;
  /** It jumped or appeared in this frame: do not interpolate from the frame before. */
  corte: boolean;
  aspecto: Aspecto;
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

/** Something that happened in this frame. Showing it changes nothing in the match. */
export type Efecto =
  | ({ tipo: "sonido" } & CamposDeSonido)
  | ({ tipo: "sacudida" } & CamposDeSacudida)
  | ({ tipo: "particulas"; espacio: "mundo" | "pantalla" } & CamposDeParticulas);

export interface Escena {
  cuadro: number;
  puntaje: number;
  fondo: string;
  camara: { x: number; y: number; zoom: number; corte: boolean };
  /** In creation order. */
  piezas: PiezaDeEscena[];
  uniones: UnionDeEscena[];
  efectos: Efecto[];
  musica: { archivo: string; volumen: number } | null;
  /** The legal actions, if the game is turn-based. */
  jugadas?: { accion: Json; etiqueta: string }[];
}
