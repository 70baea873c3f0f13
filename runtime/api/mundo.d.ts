/** Hit: what a ray met. */
interface Impacto {
  /** Piece. */
  readonly pieza: Pieza;
  /** Point. */
  readonly punto: Punto;
  /** Normal. */
  readonly normal: Punto;
  /** Distance: metres from the start of the ray. */
  readonly distancia: number;
  /** One-way: whether it hit such a piece, or such a cell of a grid. */
  readonly unSentido: boolean;
}

/** Ray filter. */
interface FiltroDeRayo {
  /** Tag: only pieces with this name or tag. */
  etiqueta?: string;
  /** Except: not this piece. */
  salvo?: Pieza;
  /** Sensors: whether it hits those too. Default false. */
  sensores?: boolean;
}

/** Zone: a box about (`x`, `y`), a circle, or with no size a point. */
interface Zona {
  /** Horizontal position. */
  x: number;
  /** Vertical position. */
  y: number;
  /** Width. */
  ancho?: number;
  /** Height. */
  alto?: number;
  /** Radius. */
  radio?: number;
  /** Tag: only pieces with this name or tag. */
  etiqueta?: string;
}

/** Space: what `mundo` and `pantalla` share. */
interface Espacio {
  /** Pieces: in creation order, all or those with this name or tag. */
  piezas<D = Datos>(etiqueta?: string): Pieza<D>[];
  /** Find: the oldest piece with this name or tag. */
  buscar<D = Datos>(etiqueta: string): Pieza<D> | null;
  /**
   * Nearby: the pieces whose position is within `radio` of a point, bodies or not, nearest first. A
   * piece given as the point is left out. It measures each piece with that name or tag, or all.
   */
  cercanas<D = Datos>(punto: Punto, radio: number, etiqueta?: string): Pieza<D>[];
  /** Nearest: the first that `cercanas` would give at any distance, or null. */
  masCercana<D = Datos>(punto: Punto, etiqueta?: string): Pieza<D> | null;
  /** Text: makes a piece that shows one. */
  texto<D = Datos>(opciones: OpcionesDeTexto<D>): Texto<D>;
  /** Particles: shows one burst of them. */
  particulas(opciones: OpcionesDeParticulas): void;
}

/**
 * World: the space of bodies, in metres with y up. Moving bodies behave best between 0.1 and 10 m
 * across.
 */
interface Mundo extends Espacio {
  /** Gravity. Default `{ x: 0, y: -10 }`. Assign a whole new value. */
  gravedad: Punto;
  /**
   * Pace (time scale): how fast the world's time runs, from 0, a pause, to 1. It rules the physics,
   * the motion, animations and particles of its pieces, `mundo.reloj` and `mundo.alCuadro`.
   */
  ritmo: number;
  /** Clock: one that goes by the world's time. */
  readonly reloj: Reloj;
  /** On frame (update): as `juego.alCuadro`, but `dt` is the world's, and a pause calls nothing. */
  alCuadro(fn: (dt: number) => void): Cancelable;
  /**
   * Ambient light: the light where no piece with `mezcla: "luz"` shines. `""`, the default, is
   * daylight.
   */
  ambiente: Color;
  /** Create: makes a piece, which is a dynamic box unless the options say otherwise. */
  crear<D = Datos>(opciones: OpcionesDePieza<D>): Pieza<D>;
  /** Grid (tile map): makes one, whose cells can collide. */
  rejilla<D = Datos>(opciones: OpcionesDeMapa<D>): Rejilla<D>;
  /** Join: makes a joint between two bodies. */
  unir(opciones: OpcionesDeUnion): Union;
  /** Ray (raycast): the nearest body on a segment. A body that holds `desde` is not hit. */
  rayo(desde: Punto, hasta: Punto, filtro?: FiltroDeRayo): Impacto | null;
  /** In zone (overlap): the bodies that overlap a zone, sensors too, in creation order. */
  enZona<D = Datos>(zona: Zona): Pieza<D>[];
  /**
   * On touch (collide): every contact that begins, after the pieces' own callbacks. `a` is the
   * older piece.
   */
  alTocar(fn: (a: Pieza, b: Pieza, contacto: Contacto) => void): Cancelable;
  /** On separate: every contact that ends. */
  alSeparar(fn: (a: Pieza, b: Pieza) => void): Cancelable;
}

declare const mundo: Mundo;

interface OpcionesDeParticulas {
  /** Player: the only one, from 1, who sees them. */
  jugador?: number;
}
