// Everything that is drawn or collides is a piece. A piece of `mundo` is measured in metres, with y
// up and angles anticlockwise. A piece of `pantalla` is measured in logical pixels from the top
// left corner, with y down and angles clockwise, and has no body. Angles are radians.

interface Punto {
  readonly x: number;
  readonly y: number;
}

/** `"#rgb"`, `"#rrggbb"` or `"#rrggbbaa"`; `""` is no colour. */
type Color = string;

/** `capsula` is a box with round ends along its longer side. `linea` joins `puntos`, unfilled. */
type Forma = "caja" | "circulo" | "capsula" | "poligono" | "linea";

/** `ninguno` is only drawn. It still moves by its `vx`, `vy` and `giro`. */
type Cuerpo = "fijo" | "dinamico" | "cinematico" | "ninguno";

/** Where a piece is and how it moves. Assigning `x`, `y` or `angulo` is a jump, with no collision. */
interface Movimiento {
  /** The centre; for a `poligono` or `linea`, the origin of `puntos`; for a grid, its top left. */
  x: number;
  y: number;
  angulo: number;
  /** Per second. The physics moves a body at no more than 120 m/s. */
  vx: number;
  vy: number;
  /** Radians per second. */
  giro: number;
}

/** Names and looks. None of them changes the physics, except as a target of collision filters. */
interface Aspecto {
  /** Shown in diagnoses, and matched like a tag. */
  nombre: string;
  /** Assign a new list to change them. */
  etiquetas: readonly string[];
  /** The fill, or the tint of an image. Default: white. */
  color: Color;
  /** The outline. Default: none. */
  borde: Color;
  /** Width of the outline or of a `linea`, in the piece's units. 0 is a thin line. */
  grosor: number;
  /** Radius of a box's drawn corners. */
  redondeo: number;
  /** A file in `recursos/`, stretched over the piece's size. `"atlas.json#nombre"` names a frame. */
  imagen: string;
  /** Which frame of a sheet or atlas, from 0. */
  fotograma: number;
  /** If above 0, the image repeats, each copy this wide. */
  mosaico: number;
  voltearX: boolean;
  voltearY: boolean;
  /** Scales the drawing only. `escalaX` and `escalaY` multiply it. */
  escala: number;
  escalaX: number;
  escalaY: number;
  /** From 0 to 1. */
  opacidad: number;
  /** Adds its light to what is behind it. */
  brillo: boolean;
  /** Higher layers are drawn later; within one, creation order. `pantalla` is over `mundo`. */
  capa: number;
  visible: boolean;
  /** How much the camera moves it: 1 as the world, 0 not at all. */
  paralaje: number;
  /** Draw assignments to `x` and `y` as smooth motion between frames. Default: as a cut. */
  suave: boolean;
}

interface Tamano {
  /** Default 1. A `circulo` takes its size from `radio`. */
  ancho: number;
  alto: number;
  /** Default 0.5. */
  radio: number;
}

/** These need a body. */
interface Fisica {
  /** kg/m^2; default 1. */
  densidad: number;
  /** Default 0.3. Two pieces rub by the geometric mean of theirs. */
  friccion: number;
  /** Default 0. Two pieces bounce by the larger of theirs, when they meet at over 1 m/s. */
  rebote: number;
  /** Drag on `vx` and `vy`, per second. */
  amortiguacion: number;
  amortiguacionGiro: number;
  /** Multiplies the world's gravity. Negative falls upward. */
  escalaGravedad: number;
  /** Never tunnels through other dynamic bodies. No body tunnels through fixed ones. */
  rapida: boolean;
  sinRotacion: boolean;
  /** Default true: a body at rest stops being simulated until something disturbs it. */
  puedeDormir: boolean;
  /** Reports contacts and stops nothing. */
  sensor: boolean;
  /** Solid only to what comes onto its upper side. */
  unSentido: boolean;
  /** If not empty, it meets only pieces with one of these names or tags. */
  chocaCon: readonly string[];
  /** It never meets pieces with one of these names or tags. */
  ignora: readonly string[];
}

interface Contacto {
  /** Where they met, in metres. For a sensor, the other piece's position. */
  readonly punto: Punto;
  /** Unit vector from this piece toward the other. Zero for a sensor. */
  readonly normal: Punto;
  /** How fast they were closing along the normal, in m/s. */
  readonly velocidad: number;
}

interface Animacion {
  fotogramas: readonly number[];
  /** Default 10. */
  fps?: number;
  /** Default true. Otherwise it stays on the last frame. */
  bucle?: boolean;
}

/** After `quitar()`, only `id`, `existe` and `quitar()` may be used; the rest throws. */
interface Pieza extends Movimiento, Aspecto, Tamano, Fisica {
  /** From 1, in creation order; never reused. */
  readonly id: number;
  readonly existe: boolean;
  readonly forma: Forma | "rejilla" | "texto" | "boton";
  /** A piece made with a body can change to another kind of body. */
  cuerpo: Cuerpo;
  /** kg. 0 unless the body is dynamic. */
  readonly masa: number;
  /** Whether it stands on something, against the gravity that acts on it. */
  readonly enSuelo: boolean;
  /** What it stands on. */
  readonly suelo: Pieza | null;
  /** Removes it with its joints. Allowed in any callback; a second call does nothing. */
  quitar(): void;
  /** Whether this is its name or one of its tags. */
  es(etiqueta: string): boolean;
  /** Newtons, for the next physics step. `en` is a world point; default, the centre of mass. */
  aplicarFuerza(x: number, y: number, en?: Punto): void;
  /** Newton-seconds, at once. */
  aplicarImpulso(x: number, y: number, en?: Punto): void;
  /** Newton-metres, for the next physics step. */
  aplicarTorque(torque: number): void;
  /** The pieces that it touches now, in creation order. */
  contactos(): Pieza[];
  /** Called after the physics step in which it begins to touch another piece. */
  alTocar(fn: (otra: Pieza, contacto: Contacto) => void): Cancelable;
  alTocar(etiqueta: string, fn: (otra: Pieza, contacto: Contacto) => void): Cancelable;
  /** Called when they part. Removing a piece calls nothing. */
  alSeparar(fn: (otra: Pieza) => void): Cancelable;
  alSeparar(etiqueta: string, fn: (otra: Pieza) => void): Cancelable;
  /**
   * Steps `fotograma` through a list; null stops. Asking for the same one again does not restart it,
   * even once it has ended, so it can be called in every frame. To replay it, stop it first.
   */
  animar(animacion: Animacion | null): void;
}

interface OpcionesDeFigura extends Partial<Movimiento & Aspecto & Tamano> {
  /** Default `caja`. */
  forma?: Forma;
  /** For `poligono` (3 to 64, concave or not, sides not crossing) and `linea` (2 to 1,024). */
  puntos?: readonly Punto[];
  /** Whether a `linea` returns to its first point. */
  cerrada?: boolean;
}

interface OpcionesDePieza extends OpcionesDeFigura, Partial<Fisica> {
  /** Default `dinamico`; for a `linea`, which cannot be dynamic, `fijo`. */
  cuerpo?: Cuerpo;
}

interface Letra {
  texto: string;
  /** Height of the letters in the piece's units. Default 24 on `pantalla`, 0.6 in `mundo`. */
  tamano: number;
  /** A font file in `recursos/`, or a CSS family such as `"monospace"`. */
  fuente: string;
  negrita: boolean;
  /** Which side of the text is at `x`. Default `centro`. `y` is always its middle. */
  alineacion: "izquierda" | "centro" | "derecha";
}

/** `color` is the letters'. With `ancho` above 0, lines wrap at that width. */
interface Texto extends Pieza, Letra {}

interface OpcionesDeTexto extends Partial<Movimiento & Aspecto & Letra> {
  ancho?: number;
}

interface Pulsable {
  colorTexto: Color;
  /** Default true. An inactive or invisible button ignores clicks. */
  activo: boolean;
  /** An action of the manifest that also presses it. */
  accion: string;
}

/** A click is a press and a release on the same button. Only the topmost one gets it. */
interface Boton extends Pieza, Letra, Pulsable {
  /** Whether a pointer is over it. */
  readonly encima: boolean;
  /** `jugador` is who clicked, from 1. */
  alPulsar(fn: (jugador: number) => void): Cancelable;
}

interface OpcionesDeBoton extends Partial<Movimiento & Aspecto & Letra & Pulsable> {
  ancho?: number;
  alto?: number;
  alPulsar?: (jugador: number) => void;
}

interface Casilla {
  readonly columna: number;
  readonly fila: number;
}

/**
 * A grid of whole numbers; row 0 is at the top and 0 is an empty cell. Value `v` is drawn as frame
 * `v - 1` of `imagen` or, with no image, in `colores[v - 1]`. The top three bits flip a cell, as in Tiled.
 */
interface Rejilla extends Pieza {
  readonly columnas: number;
  readonly filas: number;
  /** The side of one cell. */
  readonly celda: number;
  colores: readonly Color[];
  /** 0 outside the grid. */
  leer(columna: number, fila: number): number;
  poner(columna: number, fila: number, valor: number): void;
  rellenar(valor: number): void;
  centro(columna: number, fila: number): Punto;
  /** The cell under a point, or null. */
  casillaEn(x: number, y: number): Casilla | null;
}

interface OpcionesDeRejilla extends Partial<Movimiento & Aspecto> {
  /** At most 1,048,576 cells in all. Not needed with `celdas` as rows or with `dibujo`. */
  columnas?: number;
  filas?: number;
  /** Default 1 in `mundo`, 32 on `pantalla`. */
  celda?: number;
  /** Rows of values, or one flat list, row by row. */
  celdas?: readonly number[] | readonly (readonly number[])[];
  /** Rows as text. A character that `leyenda` lacks is an empty cell. */
  dibujo?: readonly string[];
  leyenda?: Readonly<Record<string, number>>;
  colores?: readonly Color[];
}

/** With `solidas` or `plataformas`, the grid gets a fixed body. */
interface OpcionesDeMapa extends OpcionesDeRejilla, Partial<Fisica> {
  /** The values that collide, as merged outlines; true for all but 0. */
  solidas?: readonly number[] | boolean;
  /** The values that are one-way platforms. */
  plataformas?: readonly number[];
}
