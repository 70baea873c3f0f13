// Everything that is drawn or collides is a piece. A piece of `mundo` is measured in metres, with y
// up and angles anticlockwise. A piece of `pantalla` is measured in logical pixels from the top
// left corner, with y down and angles clockwise, and has no body. Angles are radians.
// campos.d.ts has their plain fields: `Aspecto`, `Tamano`, `Fisica`, `Letra` and `Pulsable`.

interface Punto {
  readonly x: number;
  readonly y: number;
}

/** `"#rgb"`, `"#rrggbb"` or `"#rrggbbaa"`; `""` is no colour. */
type Color = string;

/** A text on screen, or one for each language: `{ es: "Hola", en: "Hello" }`. */
type Frase = string | Readonly<Record<string, string>>;

/** A piece's `datos`, where their type is not given. */
interface Datos {
  // biome-ignore lint/suspicious/noExplicitAny: they are the author's own
  [clave: string]: any;
}

/** `capsula` is a box with round ends along its longer side. `linea` joins `puntos`, unfilled. */
type Forma = "caja" | "circulo" | "capsula" | "poligono" | "linea";

/** `ninguno` is only drawn. It still moves by its `vx`, `vy` and `giro`. */
type Cuerpo = "fijo" | "dinamico" | "cinematico" | "ninguno";

/** Where a piece is and how it moves. Assigning `x`, `y` or `angulo` is a jump, with no collision. */
interface Movimiento {
  /**
   * The centre; for a `poligono` or `linea`, the origin of `puntos`; for a grid, its top left. With
   * a `padre`, all of these are from it.
   */
  x: number;
  y: number;
  angulo: number;
  /** Per second. The physics moves a body at no more than 120 m/s. */
  vx: number;
  vy: number;
  /** Radians per second. */
  giro: number;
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
  /** How many milliseconds each frame lasts, in place of `fps`. */
  ms?: readonly number[];
  /** Default true. Otherwise it stays on the last frame. */
  bucle?: boolean;
}

/**
 * After `quitar()`, only `id`, `existe`, `quitar()` and any `datos` may be used; the rest throws. One
 * that a contact's listener removes can be used until that contact's last listener returns.
 */
interface Pieza<D = Datos> extends Movimiento, Aspecto, Tamano, Fisica {
  /** From 1, in creation order; never reused. */
  readonly id: number;
  readonly existe: boolean;
  /** Space: where it was made. */
  readonly espacio: "mundo" | "pantalla";
  readonly forma: Forma | "rejilla" | "texto" | "boton";
  /** A piece made with a body can change to another kind of body. */
  cuerpo: Cuerpo;
  /** kg. 0 unless the body is dynamic. */
  readonly masa: number;
  /** Whether it stands on something, against the gravity that acts on it. */
  readonly enSuelo: boolean;
  /** What it stands on. */
  readonly suelo: Pieza | null;
  /**
   * The game's own data; `{}` if none was given. Its first 32 fields that are numbers, flags, texts
   * or pieces are fingerprinted, and seen by the inspector and the bot.
   */
  datos: D;
  /**
   * The piece that it moves, turns, scales, fades, hides and goes with, and whose `capa` its own is
   * added to. Assigning it leaves the piece where it is seen. A child's body is `ninguno` or
   * `cinematico`.
   */
  padre: Pieza | null;
  /** In creation order. */
  readonly hijas: Pieza[];
  /** Where it is in its space, through all its parents. So is a piece given as a point. */
  readonly absoluta: Punto & { readonly angulo: number };
  /** It and its children are drawn only inside that piece, which may be invisible. */
  mascara: Pieza | null;
  /** Those of a `poligono` or a `linea`. Assign a whole new list. */
  puntos: readonly Punto[];
  /** False with no animation, or once one that does not loop has ended. */
  readonly animando: boolean;
  /** Removes it with its joints and children. Allowed in any callback; a second call does nothing. */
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
  /**
   * Called after the physics step in which it begins to touch another piece, even if another
   * listener of that contact has removed either.
   */
  alTocar(fn: (otra: Pieza, contacto: Contacto) => void): Cancelable;
  alTocar<O = Datos>(
    etiqueta: string,
    fn: (otra: Pieza<O>, contacto: Contacto) => void,
  ): Cancelable;
  /** Called when they part. Removing a piece calls nothing. */
  alSeparar(fn: (otra: Pieza) => void): Cancelable;
  alSeparar<O = Datos>(etiqueta: string, fn: (otra: Pieza<O>) => void): Cancelable;
  /**
   * Steps `fotograma` through a list; null stops. Asking for the same one again does not restart it,
   * even once it has ended, so it can be called in every frame. To replay it, stop it first.
   */
  animar(animacion: Animacion | null): void;
  /** Plays a tag of the atlas that is its `imagen`. */
  animar(nombre: string, opciones?: { bucle?: boolean }): void;
}

/** What any piece can be made with. */
interface OpcionesComunes<D = Datos> extends Partial<Movimiento & Aspecto> {
  datos?: D;
  padre?: Pieza | null;
  mascara?: Pieza | null;
}

interface OpcionesDeFigura<D = Datos> extends OpcionesComunes<D>, Partial<Tamano> {
  /** Default `caja`. */
  forma?: Forma;
  /**
   * For `poligono` (3 to 64, concave or not, sides not crossing) and `linea` (2 to 1,024). A
   * `poligono` with no body takes any 1,024.
   */
  puntos?: readonly Punto[];
  /** Whether a `linea` returns to its first point. */
  cerrada?: boolean;
}

interface OpcionesDePieza<D = Datos> extends OpcionesDeFigura<D>, Partial<Fisica> {
  /** Default `dinamico`; for a `linea`, which cannot be dynamic, `fijo`; with a `padre`, `ninguno`. */
  cuerpo?: Cuerpo;
}

/** `color` is the letters'. With `ancho` above 0, lines wrap at that width. */
interface Texto<D = Datos> extends Pieza<D>, Letra {
  /** The room that its letters take before any scale: the most of any of its languages. */
  medir(): { ancho: number; alto: number; lineas: number };
}

interface OpcionesDeTexto<D = Datos> extends OpcionesComunes<D>, Partial<Omit<Letra, "texto">> {
  texto?: Frase;
  ancho?: number;
}

/** A click is a press and a release on the same button. Only the topmost one gets it. */
interface Boton<D = Datos> extends Texto<D>, Pulsable {
  /** Whether a pointer is over it. */
  readonly encima: boolean;
  /** `jugador` is who clicked, from 1. */
  alPulsar(fn: (jugador: number) => void): Cancelable;
}

interface OpcionesDeBoton<D = Datos> extends OpcionesDeTexto<D>, Partial<Pulsable> {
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
interface Rejilla<D = Datos> extends Pieza<D> {
  readonly columnas: number;
  readonly filas: number;
  /** The width of one cell. */
  readonly celda: number;
  readonly altoCelda: number;
  /** 0 outside the grid. */
  leer(columna: number, fila: number): number;
  poner(columna: number, fila: number, valor: number): void;
  rellenar(valor: number): void;
  centro(columna: number, fila: number): Punto;
  /** The cell under a point, or null. */
  casillaEn(x: number, y: number): Casilla | null;
  /**
   * Path: a cheapest way from one place to another, or to the nearest of several, with both its
   * ends. Null if there is none, as from a wall, to a wall or outside the grid.
   */
  camino(desde: Lugar, hasta: Lugar | readonly Lugar[], opciones?: OpcionesDeCamino): Paso[] | null;
  /** Flow field: the ways there from every cell at once, for many that share a goal. */
  flujo(hasta: Lugar | readonly Lugar[], opciones?: OpcionesDeCamino): Flujo;
}

interface OpcionesDeRejilla<D = Datos> extends OpcionesComunes<D> {
  /** At most 1,048,576 cells in all. Not needed with `celdas` as rows or with `dibujo`. */
  columnas?: number;
  filas?: number;
  /** Default 1 in `mundo`, 32 on `pantalla`. */
  celda?: number;
  /** Default: `celda`. */
  altoCelda?: number;
  /** Rows of values, or one flat list, row by row. */
  celdas?: readonly number[] | readonly (readonly number[])[];
  /**
   * In the place of `celdas`, with `columnas` and `filas`: values in base 36 between commas, each
   * with `*` and a count if it repeats, as in `"0*z,1,2*3"`. `celdas` and `dibujo` override it.
   */
  tramos?: string;
  /** Rows as text, a grapheme to a cell. One that `leyenda` lacks is an empty cell. */
  dibujo?: readonly string[];
  leyenda?: Readonly<Record<string, number>>;
}

/** With `solidas`, `plataformas` or `formas`, the grid gets a fixed body. */
interface OpcionesDeMapa<D = Datos> extends OpcionesDeRejilla<D>, Partial<Fisica> {
  /** The values that collide, as merged outlines; true for all but 0. */
  solidas?: readonly number[] | boolean;
  /** The values that are one-way platforms. */
  plataformas?: readonly number[];
  /**
   * By value, the polygons that collide, in shares of a cell from its top left, y down. They flip
   * with the cell, unless its value with those flips has its own.
   */
  formas?: Readonly<Record<number, readonly (readonly Punto[])[]>>;
}
