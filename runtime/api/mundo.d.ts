interface Impacto {
  readonly pieza: Pieza;
  readonly punto: Punto;
  readonly normal: Punto;
  /** Metres from the start of the ray. */
  readonly distancia: number;
  /** One-way: whether it hit such a piece, or such a cell of a grid. */
  readonly unSentido: boolean;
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
  piezas<D = Datos>(etiqueta?: string): Pieza<D>[];
  /** The oldest piece with this name or tag. */
  buscar<D = Datos>(etiqueta: string): Pieza<D> | null;
  /**
   * Nearby: the pieces whose position is within `radio` of a point, bodies or not, nearest first. A
   * piece given as the point is left out. It measures each piece with that name or tag, or all.
   */
  cercanas<D = Datos>(punto: Punto, radio: number, etiqueta?: string): Pieza<D>[];
  /** Nearest: the first that `cercanas` would give at any distance, or null. */
  masCercana<D = Datos>(punto: Punto, etiqueta?: string): Pieza<D> | null;
  texto<D = Datos>(opciones: OpcionesDeTexto<D>): Texto<D>;
  particulas(opciones: OpcionesDeParticulas): void;
}

/** Metres, y up. Moving bodies behave best between 0.1 and 10 m across. */
interface Mundo extends Espacio {
  /** Default `{ x: 0, y: -10 }`. Assign a whole new value. */
  gravedad: Punto;
  /**
   * How fast the world's time runs, from 0, a pause, to 1. It rules the physics, the motion,
   * animations and particles of its pieces, `mundo.reloj` and `mundo.alCuadro`.
   */
  ritmo: number;
  /** A clock that goes by the world's time. */
  readonly reloj: Reloj;
  /** As `juego.alCuadro`, but `dt` is the world's, and a pause calls nothing. */
  alCuadro(fn: (dt: number) => void): Cancelable;
  /** The light where no piece with `mezcla: "luz"` shines. `""`, the default, is daylight. */
  ambiente: Color;
  crear<D = Datos>(opciones: OpcionesDePieza<D>): Pieza<D>;
  rejilla<D = Datos>(opciones: OpcionesDeMapa<D>): Rejilla<D>;
  unir(opciones: OpcionesDeUnion): Union;
  /** The nearest body on a segment. A body that holds `desde` is not hit. */
  rayo(desde: Punto, hasta: Punto, filtro?: FiltroDeRayo): Impacto | null;
  /** The bodies that overlap a zone, sensors too, in creation order. */
  enZona<D = Datos>(zona: Zona): Pieza<D>[];
  /** Every contact that begins, after the pieces' own callbacks. `a` is the older piece. */
  alTocar(fn: (a: Pieza, b: Pieza, contacto: Contacto) => void): Cancelable;
  alSeparar(fn: (a: Pieza, b: Pieza) => void): Cancelable;
}

declare const mundo: Mundo;

interface OpcionesDeParticulas {
  /** The only player, from 1, who sees them. */
  jugador?: number;
}
