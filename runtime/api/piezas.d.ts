// Everything that is drawn or collides is a piece. A piece of `mundo` is measured in metres, with y
// up and angles anticlockwise. A piece of `pantalla` is measured in logical pixels from the top
// left corner, with y down and angles clockwise, and has no body. Angles are radians.
// The members of a piece cannot be listed or spread, so `{ ...pieza }` is empty.

/** Point: anything with `x` and `y`, such as a piece. */
interface Punto {
  /** Horizontal position. */
  readonly x: number;
  /** Vertical position. */
  readonly y: number;
}

/** Colour: `"#rgb"`, `"#rrggbb"` or `"#rrggbbaa"`; `""` is no colour. */
type Color = string;

/** Phrase: a text on screen, or one for each language: `{ es: "Hola", en: "Hello" }`. */
type Frase = string | Readonly<Record<string, string>>;

/** Data: a piece's `datos`, where their type is not given. */
interface Datos {
  // biome-ignore lint/suspicious/noExplicitAny: they are the author's own
  [clave: string]: any;
}

/**
 * Shape: `caja` is a box, `circulo` a circle and `poligono` a polygon. `capsula`, a capsule, is a
 * box with round ends along its longer side. `linea`, a line, joins `puntos` and is not filled.
 */
type Forma = "caja" | "circulo" | "capsula" | "poligono" | "linea";

/**
 * Body: `fijo` is static, `dinamico` dynamic and `cinematico` kinematic. `ninguno`, none, is only
 * drawn, and still moves by its `vx`, `vy` and `giro`.
 */
type Cuerpo = "fijo" | "dinamico" | "cinematico" | "ninguno";

/**
 * Motion: where a piece is and how it moves. Assigning `x`, `y` or `angulo` is a jump, with no
 * collision.
 */
interface Movimiento {
  /**
   * Horizontal position: the centre; for a `poligono` or `linea`, the origin of `puntos`; for a
   * grid, its top left. With a `padre`, all of these are from it.
   */
  x: number;
  /** Vertical position. */
  y: number;
  /** Angle (rotation): in radians. */
  angulo: number;
  /** Horizontal velocity: per second. The physics moves a body at no more than 120 m/s. */
  vx: number;
  /** Vertical velocity. */
  vy: number;
  /** Spin (angular velocity): radians per second. */
  giro: number;
}

/** Contact. */
interface Contacto {
  /** Point: where they met, in metres. For a sensor, the other piece's position. */
  readonly punto: Punto;
  /** Normal: unit vector from this piece toward the other. Zero for a sensor. */
  readonly normal: Punto;
  /** Speed: how fast they were closing along the normal, in m/s. */
  readonly velocidad: number;
}

/** Animation. */
interface Animacion {
  /** Frames: those of the sheet or atlas, in the order to show them. */
  fotogramas: readonly number[];
  /** Frames a second. Default 10. */
  fps?: number;
  /** Milliseconds: how long each frame lasts, in place of `fps`. */
  ms?: readonly number[];
  /** Loop. Default true. Otherwise it stays on the last frame. */
  bucle?: boolean;
}

/**
 * Piece (game object): after `quitar()`, only `id`, `existe`, `quitar()` and any `datos` may be
 * used; the rest throws. One that a contact's listener removes can be used until that contact's
 * last listener returns.
 */
interface Pieza<D = Datos> extends Movimiento, Aspecto, Tamano, Fisica {
  /** Identifier. From 1, in creation order; never reused. */
  readonly id: number;
  /** Exists: false once it has been removed. */
  readonly existe: boolean;
  /** Space: where it was made. */
  readonly espacio: "mundo" | "pantalla";
  /** Shape. */
  readonly forma: Forma | "rejilla" | "texto" | "boton";
  /** Body: a piece made with a body can change to another kind of body. */
  cuerpo: Cuerpo;
  /** Mass: in kg. It is 0 unless the body is dynamic. */
  readonly masa: number;
  /** On ground: whether it stands on something, against the gravity that acts on it. */
  readonly enSuelo: boolean;
  /** Ground: what it stands on. */
  readonly suelo: Pieza | null;
  /**
   * Data: the game's own data; `{}` if none was given. Its first 32 fields that are numbers, flags,
   * texts or pieces are fingerprinted, and seen by the inspector and the bot.
   */
  datos: D;
  /**
   * Parent: the piece that it moves, turns, scales, fades, hides and goes with, and whose `capa`
   * its own is added to. Assigning it leaves the piece where it is seen. A child's body is
   * `ninguno` or `cinematico`.
   */
  padre: Pieza | null;
  /** Children: in creation order. */
  readonly hijas: Pieza[];
  /**
   * Absolute position: where it is in its space, through all its parents. So is a piece given as a
   * point.
   */
  readonly absoluta: Punto & { readonly angulo: number };
  /** Mask: it and its children are drawn only inside that piece, which may be invisible. */
  mascara: Pieza | null;
  /** Points: those of a `poligono` or a `linea`. Assign a whole new list. */
  puntos: readonly Punto[];
  /** Animating: false with no animation, or once one that does not loop has ended. */
  readonly animando: boolean;
  /**
   * Remove (destroy): removes it with its joints and children. Allowed in any callback; a second
   * call does nothing.
   */
  quitar(): void;
  /** Is: whether this is its name or one of its tags. */
  es(etiqueta: string): boolean;
  /**
   * Apply force: newtons, for the next physics step. `en` is a world point; default, the centre of
   * mass.
   */
  aplicarFuerza(x: number, y: number, en?: Punto): void;
  /** Apply impulse: newton-seconds, at once. */
  aplicarImpulso(x: number, y: number, en?: Punto): void;
  /** Apply torque: newton-metres, for the next physics step. */
  aplicarTorque(torque: number): void;
  /** Contacts: the pieces that it touches now, in creation order. */
  contactos(): Pieza[];
  /**
   * On touch (collide): called after the physics step in which it begins to touch another piece,
   * even if another listener of that contact has removed either.
   */
  alTocar(fn: (otra: Pieza, contacto: Contacto) => void): Cancelable;
  alTocar<O = Datos>(
    etiqueta: string,
    fn: (otra: Pieza<O>, contacto: Contacto) => void,
  ): Cancelable;
  /** On separate: called when they part. Removing a piece calls nothing. */
  alSeparar(fn: (otra: Pieza) => void): Cancelable;
  alSeparar<O = Datos>(etiqueta: string, fn: (otra: Pieza<O>) => void): Cancelable;
  /**
   * Animate: steps `fotograma` through a list; null stops. Asking for the same one again does not
   * restart it, even once it has ended, so it can be called in every frame. To replay it, stop it
   * first.
   */
  animar(animacion: Animacion | null): void;
  /** Plays a tag of the atlas that is its `imagen`. */
  animar(nombre: string, opciones?: { bucle?: boolean }): void;
}

/** Common options: what any piece can be made with. */
interface OpcionesComunes<D = Datos> extends Partial<Movimiento & Aspecto> {
  /** Data. */
  datos?: D;
  /** Parent. */
  padre?: Pieza | null;
  /** Mask. */
  mascara?: Pieza | null;
}

/** Shape options. */
interface OpcionesDeFigura<D = Datos> extends OpcionesComunes<D>, Partial<Tamano> {
  /** Shape. Default `caja`. */
  forma?: Forma;
  /**
   * Points: for `poligono` (3 to 64, concave or not, sides not crossing) and `linea` (2 to 1,024).
   * A `poligono` with no body takes any 1,024.
   */
  puntos?: readonly Punto[];
  /** Closed: whether a `linea` returns to its first point. */
  cerrada?: boolean;
}

/** Piece options. */
interface OpcionesDePieza<D = Datos> extends OpcionesDeFigura<D>, Partial<Fisica> {
  /**
   * Body. Default `dinamico`; for a `linea`, which cannot be dynamic, `fijo`; with a `padre`,
   * `ninguno`.
   */
  cuerpo?: Cuerpo;
}

/** Text: `color` is the letters'. With `ancho` above 0, lines wrap at that width. */
interface Texto<D = Datos> extends Pieza<D>, Letra {
  /** Measure: the room that its letters take before any scale: the most of any of its languages. */
  medir(): { ancho: number; alto: number; lineas: number };
}

/** Text options. */
interface OpcionesDeTexto<D = Datos> extends OpcionesComunes<D>, Partial<Omit<Letra, "texto">> {
  /** Text. */
  texto?: Frase;
  /** Width. */
  ancho?: number;
}

/** Button: a click is a press and a release on the same button. Only the topmost one gets it. */
interface Boton<D = Datos> extends Texto<D>, Pulsable {
  /** Hovered: whether a pointer is over it. */
  readonly encima: boolean;
  /** On press (click): `jugador` is who clicked, from 1. */
  alPulsar(fn: (jugador: number) => void): Cancelable;
}

/** Button options. */
interface OpcionesDeBoton<D = Datos> extends OpcionesDeTexto<D>, Partial<Pulsable> {
  /** Height. */
  alto?: number;
  /** On press (click). */
  alPulsar?: (jugador: number) => void;
}

/** Cell. */
interface Casilla {
  /** Column. */
  readonly columna: number;
  /** Row. */
  readonly fila: number;
}

/**
 * Grid: whole numbers in cells, where row 0 is at the top and 0 is an empty cell. Value `v` is
 * drawn as frame `v - 1` of `imagen` or, with no image, in `colores[v - 1]`. The top three bits
 * flip a cell, as in Tiled.
 */
interface Rejilla<D = Datos> extends Pieza<D> {
  /** Columns. */
  readonly columnas: number;
  /** Rows. */
  readonly filas: number;
  /** Cell size: the width of one cell. */
  readonly celda: number;
  /** Cell height. */
  readonly altoCelda: number;
  /** Read: a cell's value, or 0 outside the grid. */
  leer(columna: number, fila: number): number;
  /** Put (set): changes a cell's value. */
  poner(columna: number, fila: number, valor: number): void;
  /** Fill: gives every cell one value. */
  rellenar(valor: number): void;
  /** Centre: the middle of a cell, as a point of its space. */
  centro(columna: number, fila: number): Punto;
  /** Cell at: the cell under a point, or null. */
  casillaEn(x: number, y: number): Casilla | null;
  /**
   * Path: a cheapest way from one place to another, or to the nearest of several, with both its
   * ends. Null if there is none, as from a wall, to a wall or outside the grid.
   */
  camino(desde: Lugar, hasta: Lugar | readonly Lugar[], opciones?: OpcionesDeCamino): Paso[] | null;
  /** Flow field: the ways there from every cell at once, for many that share a goal. */
  flujo(hasta: Lugar | readonly Lugar[], opciones?: OpcionesDeCamino): Flujo;
}

/** Grid options. */
interface OpcionesDeRejilla<D = Datos> extends OpcionesComunes<D> {
  /** Columns: at most 1,048,576 cells in all. Not needed with `celdas` as rows or with `dibujo`. */
  columnas?: number;
  /** Rows. */
  filas?: number;
  /** Cell size. Default 1 in `mundo`, 32 on `pantalla`. */
  celda?: number;
  /** Cell height. Default: `celda`. */
  altoCelda?: number;
  /** Cells: rows of values, or one flat list, row by row. */
  celdas?: readonly number[] | readonly (readonly number[])[];
  /**
   * Runs: in the place of `celdas`, with `columnas` and `filas`: values in base 36 between commas,
   * each with `*` and a count if it repeats, as in `"0*z,1,2*3"`. `celdas` and `dibujo` override
   * it.
   */
  tramos?: string;
  /** Drawing: rows as text, a grapheme to a cell. One that `leyenda` lacks is an empty cell. */
  dibujo?: readonly string[];
  /** Legend: the value that each character of `dibujo` stands for. */
  leyenda?: Readonly<Record<string, number>>;
}

/** Tile map options: with `solidas`, `plataformas` or `formas`, the grid gets a fixed body. */
interface OpcionesDeMapa<D = Datos> extends OpcionesDeRejilla<D>, Partial<Fisica> {
  /** Solid: the values that collide, as merged outlines; true for all but 0. */
  solidas?: readonly number[] | boolean;
  /** Platforms: the values that are one-way platforms. */
  plataformas?: readonly number[];
  /**
   * Shapes: by value, the polygons that collide, in shares of a cell from its top left, y down.
   * They flip with the cell, unless its value with those flips has its own.
   */
  formas?: Readonly<Record<number, readonly (readonly Punto[])[]>>;
}
