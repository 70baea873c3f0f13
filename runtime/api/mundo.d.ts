interface Impacto {
  readonly pieza: Pieza;
  readonly punto: Punto;
  readonly normal: Punto;
  /** Metres from the start of the ray. */
  readonly distancia: number;
}

interface FiltroDeRayo {
  /** Only pieces with this name or tag. */
  etiqueta?: string;
  /** Not this piece. */
  salvo?: Pieza;
  /** Default false. */
  sensores?: boolean;
}

/** A box about (`x`, `y`), a circle, or with no size a point. */
interface Zona {
  x: number;
  y: number;
  ancho?: number;
  alto?: number;
  radio?: number;
  /** Only pieces with this name or tag. */
  etiqueta?: string;
}

/** What `mundo` and `pantalla` share. */
interface Espacio {
  /** Its pieces in creation order: all, or those with this name or tag. */
  piezas(etiqueta?: string): Pieza[];
  /** The oldest piece with this name or tag. */
  buscar(etiqueta: string): Pieza | null;
  texto(opciones: OpcionesDeTexto): Texto;
  particulas(opciones: OpcionesDeParticulas): void;
}

/** Metres, y up. Moving bodies behave best between 0.1 and 10 m across. */
interface Mundo extends Espacio {
  /** Default `{ x: 0, y: -10 }`. Assign a whole new value. */
  gravedad: Punto;
  crear(opciones: OpcionesDePieza): Pieza;
  rejilla(opciones: OpcionesDeMapa): Rejilla;
  unir(opciones: OpcionesDeUnion): Union;
  /** The nearest body on a segment. A body that holds `desde` is not hit. */
  rayo(desde: Punto, hasta: Punto, filtro?: FiltroDeRayo): Impacto | null;
  /** The bodies that overlap a zone, sensors too, in creation order. */
  enZona(zona: Zona): Pieza[];
  /** Every contact that begins, after the pieces' own callbacks. `a` is the older piece. */
  alTocar(fn: (a: Pieza, b: Pieza, contacto: Contacto) => void): Cancelable;
  alSeparar(fn: (a: Pieza, b: Pieza) => void): Cancelable;
}

declare const mundo: Mundo;
