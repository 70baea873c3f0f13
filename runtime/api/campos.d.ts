// Written by `npm run fields` from schemas/fields. Edit those, not this.
// An interface that another file declares too has the members of both.

/** Look: none of these changes the physics, except that collision filters match names and tags. */
interface Aspecto {
  /** Name: shown in diagnoses, and matched like a tag. */
  nombre: string;
  /** Tags: assign a new list to change them. */
  etiquetas: readonly string[];
  /** Colour: the fill, or the tint of an image. Default: `"#ffffff"`. */
  color: Color;
  /** Border: the outline. Default: none. */
  borde: Color;
  /**
   * Thickness: width of the outline or of a `linea`, in the piece's units. 0 is a thin line. From 0
   * to 100,000. Default: 0.
   */
  grosor: number;
  /**
   * Rounding: radius of a box's drawn corners. From 0 to 100,000. Default: 0; 12 for a panel, 10
   * for a button.
   */
  redondeo: number;
  /**
   * Image (sprite): a file in `recursos/`, stretched over the piece's size. `"atlas.json#nombre"`
   * names a frame.
   */
  imagen: string;
  /** Frame: which frame of a sheet or atlas. Whole, from 0 to 2,147,483,647. Default: 0. */
  fotograma: number;
  /** Tiling: if above 0, the image repeats, each copy this wide. From 0 to 100,000. Default: 0. */
  mosaico: number;
  /** Flip X. Default: false. */
  voltearX: boolean;
  /** Flip Y. Default: false. */
  voltearY: boolean;
  /**
   * Scale: scales the drawing and places the children, but sizes no body. `escalaX` and `escalaY`
   * multiply it. From -10,000 to 10,000. Default: 1.
   */
  escala: number;
  /** Scale X. From -10,000 to 10,000. Default: 1. */
  escalaX: number;
  /** Scale Y. From -10,000 to 10,000. Default: 1. */
  escalaY: number;
  /** Opacity (alpha). From 0 to 1. Default: 1. */
  opacidad: number;
  /** Glow: adds its light to what is behind it. Default: false. */
  brillo: boolean;
  /**
   * Layer (depth): higher layers are drawn later; within one, creation order. `pantalla` is over
   * `mundo`. From -1,000,000 to 1,000,000. Default: 0.
   */
  capa: number;
  /** Visible. Default: true. */
  visible: boolean;
  /**
   * Parallax: how much the camera moves it: 1 as the world, 0 not at all. From -10,000 to 10,000.
   * Default: 1.
   */
  paralaje: number;
  /**
   * Smooth: draw assignments to `x` and `y` as smooth motion between frames, not as a cut. Default:
   * false.
   */
  suave: boolean;
  /**
   * Anchor X (origin): the point of the drawing that is at `x`, and that it turns about: 0 its
   * left, 1 its right. A body stays centred. From -10,000 to 10,000. Default: 0.5.
   */
  anclaX: number;
  /**
   * Anchor Y (origin): 0 is the top of the drawing, and 1 its bottom. From -10,000 to 10,000.
   * Default: 0.5.
   */
  anclaY: number;
  /**
   * Sort by Y: within its layer, it is drawn over those that are higher on the screen. Default:
   * false.
   */
  ordenY: boolean;
  /**
   * Blend mode: `suma` adds to what is behind it, and `multiplica` multiplies that. A `luz`, a
   * light, is not drawn: it lights up `mundo.ambiente`, and a circle fades toward its edge.
   * Default: `"normal"`.
   */
  mezcla: "normal" | "suma" | "multiplica" | "luz";
  /**
   * Nine-slice: this many pixels at each edge of the image do not stretch. They are drawn `grosor`
   * wide or, with none, a logical pixel each. From 0 to 100,000. Default: 0.
   */
  esquinas: number;
  /** Parallax X: multiplies `paralaje` on one axis. From -10,000 to 10,000. Default: 1. */
  paralajeX: number;
  /** Parallax Y. From -10,000 to 10,000. Default: 1. */
  paralajeY: number;
  /**
   * Visible to: if not empty, only these players see it, or can press it. In a secret match the
   * others are not sent it. Default: empty.
   */
  visiblePara: readonly number[];
}

/** Size. */
interface Tamano {
  /** Width: a `circulo` takes its size from `radio`. From 0 to 100,000. Default: 1. */
  ancho: number;
  /** Height. From 0 to 100,000. Default: 1. */
  alto: number;
  /** Radius. From 0 to 100,000. Default: 0.5. */
  radio: number;
}

/** Physics: these need a body. */
interface Fisica {
  /** Density: in kg/m^2. From 0.001 to 100,000. Default: 1. */
  densidad: number;
  /** Friction: two pieces rub by the geometric mean of theirs. From 0 to 100. Default: 0.3. */
  friccion: number;
  /**
   * Bounce (restitution): two pieces bounce by the larger of theirs, when they meet faster than
   * `umbralRebote`. From 0 to 10. Default: 0.
   */
  rebote: number;
  /** Damping: drag on `vx` and `vy`, per second. From 0 to 1,000. Default: 0. */
  amortiguacion: number;
  /** Spin damping: drag on `giro`, per second. From 0 to 1,000. Default: 0. */
  amortiguacionGiro: number;
  /**
   * Gravity scale: multiplies the world's gravity. Negative falls upward. From -1,000 to 1,000.
   * Default: 1.
   */
  escalaGravedad: number;
  /**
   * Fast (bullet): never tunnels through other dynamic bodies. No body tunnels through fixed ones.
   * Default: false.
   */
  rapida: boolean;
  /** No rotation: keeps the body upright. Default: false. */
  sinRotacion: boolean;
  /** Can sleep: a body at rest stops being simulated until something disturbs it. Default: true. */
  puedeDormir: boolean;
  /** Sensor (trigger): reports contacts and stops nothing. Default: false. */
  sensor: boolean;
  /** One-way: solid only to what comes onto its upper side. Default: false. */
  unSentido: boolean;
  /** Collides with: if not empty, it meets only pieces with one of these names or tags. */
  chocaCon: readonly string[];
  /** Ignores: it never meets pieces with one of these names or tags. */
  ignora: readonly string[];
  /**
   * Bounce threshold: the speed in m/s under which nothing bounces. Of two pieces, the lower
   * counts. From 0 to 1,000. Default: 1.
   */
  umbralRebote: number;
}

/** Lettering. */
interface Letra {
  /** Text: it can be given by language, as `{ es: "Hola", en: "Hello" }`. It reads as the first. */
  get texto(): string;
  set texto(frase: Frase);
  /**
   * Size: height of the letters in the piece's units. From 0 to 2,048. Default: 24 on `pantalla`,
   * 0.6 in `mundo`.
   */
  tamano: number;
  /** Font: a font file in `recursos/`, or a CSS family such as `"monospace"`. */
  fuente: string;
  /** Bold. Default: false. */
  negrita: boolean;
  /**
   * Alignment: which part of the text is at `x`, of its left, centre and right. `y` is always its
   * middle. Default: `"centro"`.
   */
  alineacion: "izquierda" | "centro" | "derecha";
}

/** Pressable. */
interface Pulsable {
  /** Text colour. Default: `"#ffffff"`. */
  colorTexto: Color;
  /** Active: an inactive or invisible button ignores clicks. Default: true. */
  activo: boolean;
  /** Action: an action of the manifest that also presses it. */
  accion: string;
  /**
   * Text border: an outline around its letters. A `texto` takes its own from `borde`. Default:
   * none.
   */
  bordeTexto: Color;
}

interface Rejilla {
  /** Colours: with no image, a cell of value `v` is drawn in `colores[v - 1]`. */
  colores: readonly Color[];
}

interface OpcionesDeRejilla {
  /** Colours: with no image, a cell of value `v` is drawn in `colores[v - 1]`. */
  colores?: readonly Color[];
}

interface OpcionesDeUnion {
  /**
   * Length: of a `distancia` or `cuerda`. From 0.01 to 100,000. Default: the distance between the
   * anchors now.
   */
  largo?: number;
  /**
   * Frequency: hertz of the spring in a `distancia`, `soldadura` or `rueda`. 0 is rigid. From 0 to
   * 60. Default: 0, and 4 for a `rueda`.
   */
  frecuencia?: number;
  /** Damping: that of the spring. From 0 to 1. Default: 0.7. */
  amortiguacion?: number;
  /** Collide: whether the two pieces still collide. Default: false. */
  chocan?: boolean;
}

/** Joint settings. */
interface AjustesDeUnion {
  /**
   * Motor speed: for `bisagra` and `rueda`, radians per second; for `deslizante`, m/s. From
   * -100,000 to 100,000. Default: 0.
   */
  velocidadMotor: number;
  /**
   * Motor force: the most that the motor exerts, in N*m or N. 0 turns it off. From 0 to
   * 1,000,000,000. Default: 0.
   */
  fuerzaMotor: number;
  /** Colour: if it has one, a line is drawn between the anchors. */
  color: Color;
  /** Thickness. From 0 to 100,000. Default: 0. */
  grosor: number;
}

interface Camara {
  /**
   * Horizontal position: the world point at the middle of the screen. From -1,000,000 to 1,000,000.
   * Default: 0.
   */
  x: number;
  /** Vertical position. From -1,000,000 to 1,000,000. Default: 0. */
  y: number;
  /** Zoom: logical pixels per metre. From 0.01 to 10,000. Default: 40. */
  zoom: number;
  /** Smooth: draw assignments to `x` and `y` as smooth motion between frames. Default: true. */
  suave: boolean;
  /**
   * Angle: radians anticlockwise, so the world seems to turn the other way. From -1,000,000 to
   * 1,000,000. Default: 0.
   */
  angulo: number;
}

interface Bucle {
  /** Volume. From 0 to 1. Default: 1. */
  volumen: number;
  /** Pitch: 2 is an octave up. From 0.05 to 16. Default: 1. */
  tono: number;
  /** Pan: -1 is the left speaker, and 1 the right. From -1 to 1. Default: 0. */
  balance: number;
}

/** Sound options: how it is played. */
interface OpcionesDeSonido {
  /** Volume. From 0 to 1. Default: 1. */
  volumen?: number;
  /** Pitch: 2 is an octave up. From 0.05 to 16. Default: 1. */
  tono?: number;
  /** Pan: -1 is the left speaker, and 1 the right. From -1 to 1. Default: 0. */
  balance?: number;
}

/**
 * Particle options: a burst that only the player's screen simulates. Sizes and speeds are in the
 * space's units.
 */
interface OpcionesDeParticulas {
  /** Horizontal position. From -1,000,000 to 1,000,000. */
  x: number;
  /** Vertical position. From -1,000,000 to 1,000,000. */
  y: number;
  /** Count. From 0 to 500. Default: 12. */
  cantidad?: number;
  /** Colour. Default: `"#ffffff"`. */
  color?: Color;
  /** Size. From 0 to 100,000. Default: 6 on `pantalla`, 0.15 in `mundo`. */
  tamano?: number;
  /** Speed. From 0 to 100,000. Default: 160 on `pantalla`, 4 in `mundo`. */
  velocidad?: number;
  /** Duration: in seconds. From 0 to 60. Default: 0.6. */
  duracion?: number;
  /** Gravity: downward acceleration. From -100,000 to 100,000. Default: 0. */
  gravedad?: number;
  /** Direction: the middle of the fan, in radians. From -1,000,000 to 1,000,000. Default: 0. */
  direccion?: number;
  /** Spread: the width of the fan, in radians. From 0 to 100,000. Default: all around. */
  apertura?: number;
  /** Image (sprite): drawn `tamano` wide in place of each dot, and tinted by `color`. */
  imagen?: string;
  /** Frame. Whole, from 0 to 2,147,483,647. Default: 0. */
  fotograma?: number;
}
