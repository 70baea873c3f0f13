// Written by `npm run fields` from schemas/fields. Edit those, not this.
// An interface that another file declares too has the members of both.

/** Names and looks. None of them changes the physics, except as a target of collision filters. */
interface Aspecto {
  /** Shown in diagnoses, and matched like a tag. */
  nombre: string;
  /** Assign a new list to change them. */
  etiquetas: readonly string[];
  /** The fill, or the tint of an image. Default: `"#ffffff"`. */
  color: Color;
  /** The outline. Default: none. */
  borde: Color;
  /**
   * Width of the outline or of a `linea`, in the piece's units. 0 is a thin line. From 0 to
   * 100,000. Default: 0.
   */
  grosor: number;
  /**
   * Radius of a box's drawn corners. From 0 to 100,000. Default: 0; 12 for a panel, 10 for a
   * button.
   */
  redondeo: number;
  /**
   * A file in `recursos/`, stretched over the piece's size. `"atlas.json#nombre"` names a frame.
   */
  imagen: string;
  /** Which frame of a sheet or atlas. Whole, from 0 to 2,147,483,647. Default: 0. */
  fotograma: number;
  /** If above 0, the image repeats, each copy this wide. From 0 to 100,000. Default: 0. */
  mosaico: number;
  /** Default: false. */
  voltearX: boolean;
  /** Default: false. */
  voltearY: boolean;
  /**
   * Scales the drawing and places the children, but sizes no body. `escalaX` and `escalaY` multiply
   * it. From -10,000 to 10,000. Default: 1.
   */
  escala: number;
  /** From -10,000 to 10,000. Default: 1. */
  escalaX: number;
  /** From -10,000 to 10,000. Default: 1. */
  escalaY: number;
  /** From 0 to 1. Default: 1. */
  opacidad: number;
  /** Adds its light to what is behind it. Default: false. */
  brillo: boolean;
  /**
   * Higher layers are drawn later; within one, creation order. `pantalla` is over `mundo`. From
   * -1,000,000 to 1,000,000. Default: 0.
   */
  capa: number;
  /** Default: true. */
  visible: boolean;
  /**
   * How much the camera moves it: 1 as the world, 0 not at all. From -10,000 to 10,000. Default: 1.
   */
  paralaje: number;
  /**
   * Draw assignments to `x` and `y` as smooth motion between frames, not as a cut. Default: false.
   */
  suave: boolean;
  /**
   * The point of the drawing that is at `x`, and that it turns about: 0 its left, 1 its right. A
   * body stays centred. From -10,000 to 10,000. Default: 0.5.
   */
  anclaX: number;
  /** 0 is the top of the drawing, and 1 its bottom. From -10,000 to 10,000. Default: 0.5. */
  anclaY: number;
  /** Within its layer, it is drawn over those that are higher on the screen. Default: false. */
  ordenY: boolean;
  /**
   * How it mixes with what is behind it. A `luz` is not drawn: it lights up `mundo.ambiente`, and a
   * circle fades toward its edge. Default: `"normal"`.
   */
  mezcla: "normal" | "suma" | "multiplica" | "luz";
  /**
   * Nine-slice: this many pixels at each edge of the image do not stretch. They are drawn `grosor`
   * wide or, with none, a logical pixel each. From 0 to 100,000. Default: 0.
   */
  esquinas: number;
  /** Multiplies `paralaje` on one axis. From -10,000 to 10,000. Default: 1. */
  paralajeX: number;
  /** From -10,000 to 10,000. Default: 1. */
  paralajeY: number;
  /**
   * If not empty, only these players see it, or can press it. In a secret match the others are not
   * sent it. Default: empty.
   */
  visiblePara: readonly number[];
}

interface Tamano {
  /** A `circulo` takes its size from `radio`. From 0 to 100,000. Default: 1. */
  ancho: number;
  /** From 0 to 100,000. Default: 1. */
  alto: number;
  /** From 0 to 100,000. Default: 0.5. */
  radio: number;
}

/** These need a body. */
interface Fisica {
  /** kg/m^2. From 0.001 to 100,000. Default: 1. */
  densidad: number;
  /** Two pieces rub by the geometric mean of theirs. From 0 to 100. Default: 0.3. */
  friccion: number;
  /**
   * Two pieces bounce by the larger of theirs, when they meet faster than `umbralRebote`. From 0 to
   * 10. Default: 0.
   */
  rebote: number;
  /** Drag on `vx` and `vy`, per second. From 0 to 1,000. Default: 0. */
  amortiguacion: number;
  /** Drag on `giro`, per second. From 0 to 1,000. Default: 0. */
  amortiguacionGiro: number;
  /** Multiplies the world's gravity. Negative falls upward. From -1,000 to 1,000. Default: 1. */
  escalaGravedad: number;
  /**
   * Never tunnels through other dynamic bodies. No body tunnels through fixed ones. Default: false.
   */
  rapida: boolean;
  /** Default: false. */
  sinRotacion: boolean;
  /** A body at rest stops being simulated until something disturbs it. Default: true. */
  puedeDormir: boolean;
  /** Reports contacts and stops nothing. Default: false. */
  sensor: boolean;
  /** Solid only to what comes onto its upper side. Default: false. */
  unSentido: boolean;
  /** If not empty, it meets only pieces with one of these names or tags. */
  chocaCon: readonly string[];
  /** It never meets pieces with one of these names or tags. */
  ignora: readonly string[];
  /**
   * The speed in m/s under which nothing bounces. Of two pieces, the lower counts. From 0 to 1,000.
   * Default: 1.
   */
  umbralRebote: number;
}

interface Letra {
  /** It can be given by language, as `{ es: "Hola", en: "Hello" }`. It reads as the first. */
  get texto(): string;
  set texto(frase: Frase);
  /**
   * Height of the letters in the piece's units. From 0 to 2,048. Default: 24 on `pantalla`, 0.6 in
   * `mundo`.
   */
  tamano: number;
  /** A font file in `recursos/`, or a CSS family such as `"monospace"`. */
  fuente: string;
  /** Default: false. */
  negrita: boolean;
  /** Which side of the text is at `x`. `y` is always its middle. Default: `"centro"`. */
  alineacion: "izquierda" | "centro" | "derecha";
}

interface Pulsable {
  /** Default: `"#ffffff"`. */
  colorTexto: Color;
  /** An inactive or invisible button ignores clicks. Default: true. */
  activo: boolean;
  /** An action of the manifest that also presses it. */
  accion: string;
  /** An outline around its letters. A `texto` takes its own from `borde`. Default: none. */
  bordeTexto: Color;
}

interface Rejilla {
  /** With no image, a cell of value `v` is drawn in `colores[v - 1]`. */
  colores: readonly Color[];
}

interface OpcionesDeRejilla {
  /** With no image, a cell of value `v` is drawn in `colores[v - 1]`. */
  colores?: readonly Color[];
}

interface OpcionesDeUnion {
  /**
   * Of a `distancia` or `cuerda`. From 0.01 to 100,000. Default: the distance between the anchors
   * now.
   */
  largo?: number;
  /**
   * Hertz of the spring in a `distancia`, `soldadura` or `rueda`. 0 is rigid. From 0 to 60.
   * Default: 0, and 4 for a `rueda`.
   */
  frecuencia?: number;
  /** The spring's damping. From 0 to 1. Default: 0.7. */
  amortiguacion?: number;
  /** Whether the two pieces still collide. Default: false. */
  chocan?: boolean;
}

interface AjustesDeUnion {
  /**
   * For `bisagra` and `rueda`, radians per second; for `deslizante`, m/s. From -100,000 to 100,000.
   * Default: 0.
   */
  velocidadMotor: number;
  /**
   * The most that the motor exerts, in N*m or N. 0 turns it off. From 0 to 1,000,000,000. Default:
   * 0.
   */
  fuerzaMotor: number;
  /** With a colour, a line is drawn between the anchors. */
  color: Color;
  /** From 0 to 100,000. Default: 0. */
  grosor: number;
}

interface Camara {
  /** The world point at the middle of the screen. From -1,000,000 to 1,000,000. Default: 0. */
  x: number;
  /** From -1,000,000 to 1,000,000. Default: 0. */
  y: number;
  /** Logical pixels per metre. From 0.01 to 10,000. Default: 40. */
  zoom: number;
  /** Draw assignments to `x` and `y` as smooth motion between frames. Default: true. */
  suave: boolean;
  /**
   * Radians anticlockwise, so the world seems to turn the other way. From -1,000,000 to 1,000,000.
   * Default: 0.
   */
  angulo: number;
}

interface Bucle {
  /** From 0 to 1. Default: 1. */
  volumen: number;
  /** 2 is an octave up. From 0.05 to 16. Default: 1. */
  tono: number;
  /** -1 is the left speaker, and 1 the right. From -1 to 1. Default: 0. */
  balance: number;
}

interface OpcionesDeSonido {
  /** From 0 to 1. Default: 1. */
  volumen?: number;
  /** 2 is an octave up. From 0.05 to 16. Default: 1. */
  tono?: number;
  /** -1 is the left speaker, and 1 the right. From -1 to 1. Default: 0. */
  balance?: number;
}

/** A burst that only the player's screen simulates. Sizes and speeds are in the space's units. */
interface OpcionesDeParticulas {
  /** From -1,000,000 to 1,000,000. */
  x: number;
  /** From -1,000,000 to 1,000,000. */
  y: number;
  /** From 0 to 500. Default: 12. */
  cantidad?: number;
  /** Default: `"#ffffff"`. */
  color?: Color;
  /** From 0 to 100,000. Default: 6 on `pantalla`, 0.15 in `mundo`. */
  tamano?: number;
  /** From 0 to 100,000. Default: 160 on `pantalla`, 4 in `mundo`. */
  velocidad?: number;
  /** Seconds. From 0 to 60. Default: 0.6. */
  duracion?: number;
  /** Downward acceleration. From -100,000 to 100,000. Default: 0. */
  gravedad?: number;
  /** The middle of the fan, in radians. From -1,000,000 to 1,000,000. Default: 0. */
  direccion?: number;
  /** The width of the fan, in radians. From 0 to 100,000. Default: all around. */
  apertura?: number;
  /** Drawn `tamano` wide in place of each dot, and tinted by `color`. */
  imagen?: string;
  /** Whole, from 0 to 2,147,483,647. Default: 0. */
  fotograma?: number;
}
