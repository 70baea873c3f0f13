// Written by `npm run fields` from schemas/fields. Edit those, not this.

export interface CamposDePieza {
  /** Shown in diagnoses, and matched like a tag. */
  nombre: string;
  /** Assign a new list to change them. */
  etiquetas: string[];
  /** The fill, or the tint of an image. */
  color: string;
  /** The outline. */
  borde: string;
  /** Width of the outline or of a `linea`, in the piece's units. 0 is a thin line. */
  grosor: number;
  /** Radius of a box's drawn corners. */
  redondeo: number;
  /**
   * A file in `recursos/`, stretched over the piece's size. `"atlas.json#nombre"` names a frame.
   */
  imagen: string;
  /** Which frame of a sheet or atlas. */
  fotograma: number;
  /** If above 0, the image repeats, each copy this wide. */
  mosaico: number;
  voltearX: boolean;
  voltearY: boolean;
  /**
   * Scales the drawing and places the children, but sizes no body. `escalaX` and `escalaY` multiply
   * it.
   */
  escala: number;
  escalaX: number;
  escalaY: number;
  opacidad: number;
  /** Adds its light to what is behind it. */
  brillo: boolean;
  /** Higher layers are drawn later; within one, creation order. `pantalla` is over `mundo`. */
  capa: number;
  visible: boolean;
  /** How much the camera moves it: 1 as the world, 0 not at all. */
  paralaje: number;
  /** Draw assignments to `x` and `y` as smooth motion between frames, not as a cut. */
  suave: boolean;
  /**
   * The point of the drawing that is at `x`, and that it turns about: 0 its left, 1 its right. A
   * body stays centred.
   */
  anclaX: number;
  /** 0 is the top of the drawing, and 1 its bottom. */
  anclaY: number;
  /** Within its layer, it is drawn over those that are higher on the screen. */
  ordenY: boolean;
  /**
   * How it mixes with what is behind it. A `luz` is not drawn: it lights up `mundo.ambiente`, and a
   * circle fades toward its edge.
   */
  mezcla: "normal" | "suma" | "multiplica" | "luz";
  /**
   * Nine-slice: this many pixels at each edge of the image do not stretch. They are drawn `grosor`
   * wide or, with none, a logical pixel each.
   */
  esquinas: number;
  /** Multiplies `paralaje` on one axis. */
  paralajeX: number;
  paralajeY: number;
  /**
   * If not empty, only these players see it, or can press it. In a secret match the others are not
   * sent it.
   */
  visiblePara: number[];
  /** Whether a `linea` returns to its first point. */
  cerrada: boolean;
  panel: boolean;
  "animacion.fps": number;
  "animacion.inicio": number;
  "animacion.bucle": boolean;
  /** A `circulo` takes its size from `radio`. */
  ancho: number;
  alto: number;
  radio: number;
  /** With a body. kg/m^2. */
  densidad?: number;
  /** With a body. Two pieces rub by the geometric mean of theirs. */
  friccion?: number;
  /**
   * With a body. Two pieces bounce by the larger of theirs, when they meet faster than
   * `umbralRebote`.
   */
  rebote?: number;
  /** With a body. Drag on `vx` and `vy`, per second. */
  amortiguacion?: number;
  /** With a body. Drag on `giro`, per second. */
  amortiguacionGiro?: number;
  /** With a body. Multiplies the world's gravity. Negative falls upward. */
  escalaGravedad?: number;
  /**
   * With a body. Never tunnels through other dynamic bodies. No body tunnels through fixed ones.
   */
  rapida?: boolean;
  /** With a body. */
  sinRotacion?: boolean;
  /** With a body. A body at rest stops being simulated until something disturbs it. */
  puedeDormir?: boolean;
  /** With a body. Reports contacts and stops nothing. */
  sensor?: boolean;
  /** With a body. Solid only to what comes onto its upper side. */
  unSentido?: boolean;
  /** With a body. If not empty, it meets only pieces with one of these names or tags. */
  chocaCon?: string[];
  /** With a body. It never meets pieces with one of these names or tags. */
  ignora?: string[];
  /** With a body. The speed in m/s under which nothing bounces. Of two pieces, the lower counts. */
  umbralRebote?: number;
  /**
   * For `texto` and `boton`. It can be given by language, as `{ es: "Hola", en: "Hello" }`. It
   * reads as the first.
   */
  texto?: string;
  /** For `texto` and `boton`. Height of the letters in the piece's units. */
  tamano?: number;
  /** For `texto` and `boton`. A font file in `recursos/`, or a CSS family such as `"monospace"`. */
  fuente?: string;
  /** For `texto` and `boton`. */
  negrita?: boolean;
  /** For `texto` and `boton`. Which side of the text is at `x`. `y` is always its middle. */
  alineacion?: "izquierda" | "centro" | "derecha";
  /** For `boton`. */
  colorTexto?: string;
  /** For `boton`. An inactive or invisible button ignores clicks. */
  activo?: boolean;
  /** For `boton`. An action of the manifest that also presses it. */
  accion?: string;
  /** For `boton`. An outline around its letters. A `texto` takes its own from `borde`. */
  bordeTexto?: string;
  /** For `boton`. */
  encima?: boolean;
  /** For `rejilla`. With no image, a cell of value `v` is drawn in `colores[v - 1]`. */
  colores?: string[];
  /** For `rejilla`. */
  columnas?: number;
  /** For `rejilla`. */
  filas?: number;
  /** For `rejilla`. */
  celda?: number;
  /** For `rejilla`. A cell's height over its width. */
  proporcion?: number;
  /** For `rejilla`. Whether, as a sensor, it is solid through. */
  maciza?: boolean;
  /** For `rejilla`. */
  todasSolidas?: boolean;
}

export interface CamposDeSonido {
  archivo: string;
  volumen: number;
  /** 2 is an octave up. */
  tono: number;
  /** -1 is the left speaker, and 1 the right. */
  balance: number;
}

export interface CamposDeSacudida {
  pixeles: number;
  segundos: number;
}

export interface CamposDeParticulas {
  x: number;
  y: number;
  cantidad: number;
  color: string;
  tamano: number;
  velocidad: number;
  /** Seconds. */
  duracion: number;
  /** Downward acceleration. */
  gravedad: number;
  /** The middle of the fan, in radians. */
  direccion: number;
  /** The width of the fan, in radians. */
  apertura: number;
  /** Drawn `tamano` wide in place of each dot, and tinted by `color`. */
  imagen: string;
  fotograma: number;
}
