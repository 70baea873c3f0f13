// What the player draws and plays. The fields mean what they mean in the game API (api/piezas.d.ts).

import type { Json } from "./types.ts";

/** All about a piece but its pose. The same object is given again until something in it changes. */
export interface Aspecto {
  espacio: "mundo" | "pantalla";
  forma: "caja" | "circulo" | "capsula" | "poligono" | "linea" | "rejilla" | "texto" | "boton";
  cuerpo: "fijo" | "dinamico" | "cinematico" | "ninguno";
  nombre: string;
  etiquetas: string[];
  /** The drawn size. A `circulo` has twice its `radio`; a `poligono`, its bounding box's. */
  ancho: number;
  alto: number;
  radio: number;
  color: string;
  borde: string;
  grosor: number;
  redondeo: number;
  imagen: string;
  fotograma: number;
  mosaico: number;
  voltearX: boolean;
  voltearY: boolean;
  escala: number;
  escalaX: number;
  escalaY: number;
  opacidad: number;
  brillo: boolean;
  capa: number;
  visible: boolean;
  paralaje: number;
  /** With a body. */
  sensor?: boolean;
  unSentido?: boolean;
  /** For `poligono` and `linea`: x0, y0, x1, y1... */
  puntos?: number[];
  cerrada?: boolean;
  /** For `texto` and `boton`. */
  texto?: string;
  tamano?: number;
  fuente?: string;
  negrita?: boolean;
  alineacion?: "izquierda" | "centro" | "derecha";
  /** For `boton`. */
  colorTexto?: string;
  activo?: boolean;
  accion?: string;
  encima?: boolean;
  /** For `rejilla`. `celdas` goes row by row. */
  columnas?: number;
  filas?: number;
  celda?: number;
  celdas?: number[];
  colores?: string[];
  todasSolidas?: boolean;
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
  | { tipo: "sonido"; archivo: string; volumen: number; tono: number }
  | { tipo: "sacudida"; pixeles: number; segundos: number }
  | {
      tipo: "particulas";
      espacio: "mundo" | "pantalla";
      x: number;
      y: number;
      cantidad: number;
      color: string;
      tamano: number;
      velocidad: number;
      duracion: number;
      gravedad: number;
      direccion: number;
      apertura: number;
    };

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
