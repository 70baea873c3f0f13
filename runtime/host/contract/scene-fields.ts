// Written by `npm run fields` from schemas/fields. Edit those, not this.

export interface CamposDePieza {
  /** Name: shown in diagnoses, and matched like a tag. */
  nombre: string;
  /** Tags: assign a new list to change them. */
  etiquetas: string[];
  /** Colour: the fill, or the tint of an image. */
  color: string;
  /** Border: the outline. */
  borde: string;
  /** Thickness: width of the outline or of a `linea`, in the piece's units. 0 is a thin line. */
  grosor: number;
  /** Rounding: radius of a box's drawn corners. */
  redondeo: number;
  /**
   * Image (sprite): a file in `recursos/`, stretched over the piece's size. `"atlas.json#nombre"`
   * names a frame.
   */
  imagen: string;
  /** Frame: which frame of a sheet or atlas. */
  fotograma: number;
  /** Tiling: if above 0, the image repeats, each copy this wide. */
  mosaico: number;
  /** Flip X. */
  voltearX: boolean;
  /** Flip Y. */
  voltearY: boolean;
  /**
   * Scale: scales the drawing and places the children, but sizes no body. `escalaX` and `escalaY`
   * multiply it.
   */
  escala: number;
  /** Scale X. */
  escalaX: number;
  /** Scale Y. */
  escalaY: number;
  /** Opacity (alpha). */
  opacidad: number;
  /** Glow: adds its light to what is behind it. */
  brillo: boolean;
  /**
   * Layer (depth): higher layers are drawn later; within one, creation order. `pantalla` is over
   * `mundo`.
   */
  capa: number;
  /** Visible. */
  visible: boolean;
  /** Parallax: how much the camera moves it: 1 as the world, 0 not at all. */
  paralaje: number;
  /** Smooth: draw assignments to `x` and `y` as smooth motion between frames, not as a cut. */
  suave: boolean;
  /**
   * Anchor X (origin): the point of the drawing that is at `x`, and that it turns about: 0 its
   * left, 1 its right. A body stays centred.
   */
  anclaX: number;
  /** Anchor Y (origin): 0 is the top of the drawing, and 1 its bottom. */
  anclaY: number;
  /** Sort by Y: within its layer, it is drawn over those that are higher on the screen. */
  ordenY: boolean;
  /**
   * Blend mode: `suma` adds to what is behind it, and `multiplica` multiplies that. A `luz`, a
   * light, is not drawn: it lights up `mundo.ambiente`, and a circle fades toward its edge.
   */
  mezcla: "normal" | "suma" | "multiplica" | "luz";
  /**
   * Nine-slice: this many pixels at each edge of the image do not stretch. They are drawn `grosor`
   * wide or, with none, a logical pixel each.
   */
  esquinas: number;
  /** Parallax X: multiplies `paralaje` on one axis. */
  paralajeX: number;
  /** Parallax Y. */
  paralajeY: number;
  /**
   * Visible to: if not empty, only these players see it, or can press it. In a secret match the
   * others are not sent it.
   */
  visiblePara: number[];
  /** Whether a `linea` returns to its first point. */
  cerrada: boolean;
  panel: boolean;
  "animacion.fps": number;
  "animacion.inicio": number;
  "animacion.bucle": boolean;
  /** Width: a `circulo` takes its size from `radio`. */
  ancho: number;
  /** Height. */
  alto: number;
  /** Radius. */
  radio: number;
  /** With a body. Density: in kg/m^2. */
  densidad?: number;
  /** With a body. Friction: two pieces rub by the geometric mean of theirs. */
  friccion?: number;
  /**
   * With a body. Bounce (restitution): two pieces bounce by the larger of theirs, when they meet
   * faster than `umbralRebote`.
   */
  rebote?: number;
  /** With a body. Damping: drag on `vx` and `vy`, per second. */
  amortiguacion?: number;
  /** With a body. Spin damping: drag on `giro`, per second. */
  amortiguacionGiro?: number;
  /** With a body. Gravity scale: multiplies the world's gravity. Negative falls upward. */
  escalaGravedad?: number;
  /**
   * With a body. Fast (bullet): never tunnels through other dynamic bodies. No body tunnels through
   * fixed ones.
   */
  rapida?: boolean;
  /** With a body. No rotation: keeps the body upright. */
  sinRotacion?: boolean;
  /** With a body. Can sleep: a body at rest stops being simulated until something disturbs it. */
  puedeDormir?: boolean;
  /** With a body. Sensor (trigger): reports contacts and stops nothing. */
  sensor?: boolean;
  /** With a body. One-way: solid only to what comes onto its upper side. */
  unSentido?: boolean;
  /**
   * With a body. Collides with: if not empty, it meets only pieces with one of these names or tags.
   */
  chocaCon?: string[];
  /** With a body. Ignores: it never meets pieces with one of these names or tags. */
  ignora?: string[];
  /**
   * With a body. Bounce threshold: the speed in m/s under which nothing bounces. Of two pieces, the
   * lower counts.
   */
  umbralRebote?: number;
  /**
   * For `texto` and `boton`. Text: it can be given by language, as `{ es: "Hola", en: "Hello" }`.
   * It reads as the first.
   */
  texto?: string;
  /** For `texto` and `boton`. Size: height of the letters in the piece's units. */
  tamano?: number;
  /**
   * For `texto` and `boton`. Font: a font file in `recursos/`, or a CSS family such as
   * `"monospace"`.
   */
  fuente?: string;
  /** For `texto` and `boton`. Bold. */
  negrita?: boolean;
  /**
   * For `texto` and `boton`. Alignment: which part of the text is at `x`, of its left, centre and
   * right. `y` is always its middle.
   */
  alineacion?: "izquierda" | "centro" | "derecha";
  /** For `boton`. Text colour. */
  colorTexto?: string;
  /** For `boton`. Active: an inactive or invisible button ignores clicks. */
  activo?: boolean;
  /** For `boton`. Action: an action of the manifest that also presses it. */
  accion?: string;
  /**
   * For `boton`. Text border: an outline around its letters. A `texto` takes its own from `borde`.
   */
  bordeTexto?: string;
  /** For `boton`. */
  encima?: boolean;
  /** For `rejilla`. Colours: with no image, a cell of value `v` is drawn in `colores[v - 1]`. */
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
  /** Volume. */
  volumen: number;
  /** Pitch: 2 is an octave up. */
  tono: number;
  /** Pan: -1 is the left speaker, and 1 the right. */
  balance: number;
}

export interface CamposDeSacudida {
  pixeles: number;
  segundos: number;
}

export interface CamposDeParticulas {
  /** Horizontal position. */
  x: number;
  /** Vertical position. */
  y: number;
  /** Count. */
  cantidad: number;
  /** Colour. */
  color: string;
  /** Size. */
  tamano: number;
  /** Speed. */
  velocidad: number;
  /** Duration: in seconds. */
  duracion: number;
  /** Gravity: downward acceleration. */
  gravedad: number;
  /** Direction: the middle of the fan, in radians. */
  direccion: number;
  /** Spread: the width of the fan, in radians. */
  apertura: number;
  /** Image (sprite): drawn `tamano` wide in place of each dot, and tinted by `color`. */
  imagen: string;
  /** Frame. */
  fotograma: number;
}
