// All of a piece but its motion and its lists of numbers and points.

import { between, coordinate, index, length, type Owner, type Section, share, within } from "./field.ts";

const factor = within(1e4);
const drag = between(0, 1e3);

const looks: Section = {
  group: "common",
  access: "writable",
  properties: "Aspecto",
  doc: "Look: none of these changes the physics, except that collision filters match names and tags.",
  fields: {
    name: { name: "nombre", tag: "nombre", since: 1, type: "text", default: "", refit: "filter",
      doc: "Name: shown in diagnoses, and matched like a tag." },
    tags: { name: "etiquetas", tag: "etiquetas", since: 1, type: "texts", refit: "filter",
      doc: "Tags: assign a new list to change them." },
    color: { name: "color", tag: "color", since: 1, type: "color", default: "#ffffff",
      doc: "Colour: the fill, or the tint of an image." },
    border: { name: "borde", tag: "borde", since: 1, type: "color", default: "",
      usually: "none", doc: "Border: the outline." },
    thickness: { name: "grosor", tag: "grosor", since: 1, lenient: true, type: "number", default: 0,
      range: length,
      doc: "Thickness: width of the outline or of a `linea`, in the piece's units. 0 is a thin line." },
    rounding: { name: "redondeo", tag: "redondeo", since: 1, lenient: true, type: "number", default: 0,
      range: length, usually: "0; 12 for a panel, 10 for a button",
      doc: "Rounding: radius of a box's drawn corners." },
    image: { name: "imagen", tag: "imagen", since: 1, type: "text", default: "",
      doc: "Image (sprite): a file in `recursos/`, stretched over the piece's size. `\"atlas.json#nombre\"` names a frame." },
    image_frame: { name: "fotograma", tag: "fotograma", since: 1, lenient: true, lively: true, type: "number", default: 0,
      range: index, doc: "Frame: which frame of a sheet or atlas." },
    repeat: { name: "mosaico", tag: "mosaico", since: 1, lenient: true, type: "number", default: 0,
      range: length, doc: "Tiling: if above 0, the image repeats, each copy this wide." },
    flip_x: { name: "voltearX", tag: "voltearX", since: 1, lively: true, type: "flag", default: false,
      doc: "Flip X." },
    flip_y: { name: "voltearY", tag: "voltearY", since: 1, lively: true, type: "flag", default: false,
      doc: "Flip Y." },
    scale: { name: "escala", tag: "escala", since: 1, lenient: true, lively: true, type: "number", default: 1, range: factor,
      refit: "children", doc: "Scale: scales the drawing and places the children, but sizes no body. `escalaX` and `escalaY` multiply it." },
    scale_x: { name: "escalaX", tag: "escalaX", since: 1, lenient: true, lively: true, type: "number", default: 1,
      range: factor, refit: "children", doc: "Scale X." },
    scale_y: { name: "escalaY", tag: "escalaY", since: 1, lenient: true, lively: true, type: "number", default: 1,
      range: factor, refit: "children", doc: "Scale Y." },
    opacity: { name: "opacidad", tag: "opacidad", since: 1, lenient: true, lively: true, type: "number", default: 1,
      range: share, doc: "Opacity (alpha)." },
    glow: { name: "brillo", tag: "brillo", since: 1, type: "flag", default: false,
      doc: "Glow: adds its light to what is behind it." },
    layer: { name: "capa", tag: "capa", since: 1, lenient: true, lively: true, type: "number", default: 0, range: coordinate,
      doc: "Layer (depth): higher layers are drawn later; within one, creation order. `pantalla` is over `mundo`." },
    visible: { name: "visible", tag: "visible", since: 1, lively: true, type: "flag", default: true,
      doc: "Visible." },
    parallax: { name: "paralaje", tag: "paralaje", since: 1, lenient: true, type: "number", default: 1,
      range: factor, doc: "Parallax: how much the camera moves it: 1 as the world, 0 not at all." },
    smooth: { name: "suave", tag: "suave", since: 1, type: "flag", default: false,
      doc: "Smooth: draw assignments to `x` and `y` as smooth motion between frames, not as a cut." },
    anchor_x: { name: "anclaX", tag: "anclaX", since: 2, lenient: true, type: "number",
      default: 0.5, range: factor,
      doc: "Anchor X (origin): the point of the drawing that is at `x`, and that it turns about: 0 its left, 1 its right. A body stays centred." },
    anchor_y: { name: "anclaY", tag: "anclaY", since: 2, lenient: true, type: "number",
      default: 0.5, range: factor, doc: "Anchor Y (origin): 0 is the top of the drawing, and 1 its bottom." },
    sorts_by_y: { name: "ordenY", tag: "ordenY", since: 2, type: "flag", default: false,
      doc: "Sort by Y: within its layer, it is drawn over those that are higher on the screen." },
    blend: { name: "mezcla", tag: "mezcla", since: 2, type: "blend", default: "normal",
      doc: "Blend mode: `suma` adds to what is behind it, and `multiplica` multiplies that. A `luz`, a light, is not drawn: it lights up `mundo.ambiente`, and a circle fades toward its edge." },
    corners: { name: "esquinas", tag: "esquinas", since: 2, lenient: true, type: "number",
      default: 0, range: length,
      doc: "Nine-slice: this many pixels at each edge of the image do not stretch. They are drawn `grosor` wide or, with none, a logical pixel each." },
    parallax_x: { name: "paralajeX", tag: "paralajeX", since: 2, lenient: true, type: "number",
      default: 1, range: factor, doc: "Parallax X: multiplies `paralaje` on one axis." },
    parallax_y: { name: "paralajeY", tag: "paralajeY", since: 2, lenient: true, type: "number",
      default: 1, range: factor, doc: "Parallax Y." },
    seats: { name: "visiblePara", tag: "visiblePara", since: 2, type: "seats", default: 0,
      usually: "empty",
      doc: "Visible to: if not empty, only these players see it, or can press it. In a secret match the others are not sent it." },
  },
};

const inner: Section = {
  group: "common",
  access: "engine_only",
  fields: {
    closed: { name: "cerrada", tag: "cerrada", since: 1, type: "flag", default: false,
      doc: "Whether a `linea` returns to its first point." },
    panel: { name: "panel", tag: "panel", since: 1, type: "flag", default: false },
    animation_fps: { name: "animacion.fps", tag: "animacion.fps", since: 1, type: "number",
      default: 10 },
    animation_start: { name: "animacion.inicio", tag: "animacion.inicio", since: 1,
      type: "number", default: 0 },
    animation_loops: { name: "animacion.bucle", tag: "animacion.bucle", since: 1, type: "flag",
      default: true },
  },
};

const size: Section = {
  group: "size",
  access: "writable",
  properties: "Tamano",
  doc: "Size.",
  fields: {
    width: { name: "ancho", tag: "ancho", since: 1, lenient: true, type: "number", default: 1, range: length,
      refit: "fixtures", doc: "Width: a `circulo` takes its size from `radio`." },
    height: { name: "alto", tag: "alto", since: 1, lenient: true, type: "number", default: 1, range: length,
      refit: "fixtures", doc: "Height." },
    radius: { name: "radio", tag: "radio", since: 1, lenient: true, type: "number", default: 0.5, range: length,
      refit: "fixtures", doc: "Radius." },
  },
};

const physics: Section = {
  group: "physics",
  access: "writable",
  properties: "Fisica",
  doc: "Physics: these need a body.",
  fields: {
    density: { name: "densidad", tag: "densidad", since: 1, type: "number", default: 1,
      range: between(1e-3, 1e5), refit: "material", doc: "Density: in kg/m^2." },
    friction: { name: "friccion", tag: "friccion", since: 1, type: "number", default: 0.3,
      range: between(0, 100), refit: "material",
      doc: "Friction: two pieces rub by the geometric mean of theirs." },
    bounce: { name: "rebote", tag: "rebote", since: 1, type: "number", default: 0,
      range: between(0, 10), refit: "material",
      doc: "Bounce (restitution): two pieces bounce by the larger of theirs, when they meet faster than `umbralRebote`." },
    damping: { name: "amortiguacion", tag: "amortiguacion", since: 1, type: "number", default: 0,
      range: drag, refit: "body", doc: "Damping: drag on `vx` and `vy`, per second." },
    spin_damping: { name: "amortiguacionGiro", tag: "amortiguacionGiro", since: 1, type: "number",
      default: 0, range: drag, refit: "body", doc: "Spin damping: drag on `giro`, per second." },
    gravity_scale: { name: "escalaGravedad", tag: "escalaGravedad", since: 1, type: "number",
      default: 1, range: within(1e3), refit: "body",
      doc: "Gravity scale: multiplies the world's gravity. Negative falls upward." },
    fast: { name: "rapida", tag: "rapida", since: 1, type: "flag", default: false, refit: "body",
      doc: "Fast (bullet): never tunnels through other dynamic bodies. No body tunnels through fixed ones." },
    no_rotation: { name: "sinRotacion", tag: "sinRotacion", since: 1, type: "flag",
      default: false, refit: "body", doc: "No rotation: keeps the body upright." },
    may_sleep: { name: "puedeDormir", tag: "puedeDormir", since: 1, type: "flag", default: true,
      refit: "body", doc: "Can sleep: a body at rest stops being simulated until something disturbs it." },
    sensor: { name: "sensor", tag: "sensor", since: 1, type: "flag", default: false,
      refit: "fixtures", doc: "Sensor (trigger): reports contacts and stops nothing." },
    one_way: { name: "unSentido", tag: "unSentido", since: 1, type: "flag", default: false,
      refit: "fixtures", doc: "One-way: solid only to what comes onto its upper side." },
    collides_with: { name: "chocaCon", tag: "chocaCon", since: 1, type: "texts", refit: "filter",
      doc: "Collides with: if not empty, it meets only pieces with one of these names or tags." },
    ignores: { name: "ignora", tag: "ignora", since: 1, type: "texts", refit: "filter",
      doc: "Ignores: it never meets pieces with one of these names or tags." },
    bounce_threshold: { name: "umbralRebote", tag: "umbralRebote", since: 2, type: "number",
      default: 1, range: between(0, 1e3), refit: "material",
      doc: "Bounce threshold: the speed in m/s under which nothing bounces. Of two pieces, the lower counts." },
  },
};

const letters: Section = {
  group: "letters",
  access: "writable",
  properties: "Letra",
  doc: "Lettering.",
  fields: {
    text: { name: "texto", tag: "texto", since: 1, type: "phrase", default: "",
      doc: 'Text: it can be given by language, as `{ es: "Hola", en: "Hello" }`. It reads as the first.' },
    text_size: { name: "tamano", tag: "tamano", since: 1, lenient: true, type: "number", default: 24,
      range: between(0, 2048), usually: "24 on `pantalla`, 0.6 in `mundo`",
      doc: "Size: height of the letters in the piece's units." },
    font: { name: "fuente", tag: "fuente", since: 1, type: "text", default: "",
      doc: 'Font: a font file in `recursos/`, or a CSS family such as `"monospace"`.' },
    bold: { name: "negrita", tag: "negrita", since: 1, type: "flag", default: false, doc: "Bold." },
    alignment: { name: "alineacion", tag: "alineacion", since: 1, type: "alignment",
      default: "centro", doc: "Alignment: which part of the text is at `x`, of its left, centre and right. `y` is always its middle." },
  },
};

const button: Section = {
  group: "button",
  access: "writable",
  properties: "Pulsable",
  doc: "Pressable.",
  fields: {
    text_color: { name: "colorTexto", tag: "colorTexto", since: 1, type: "color",
      default: "#ffffff", doc: "Text colour." },
    active: { name: "activo", tag: "activo", since: 1, type: "flag", default: true,
      doc: "Active: an inactive or invisible button ignores clicks." },
    action: { name: "accion", tag: "accion", since: 1, type: "text", default: "",
      doc: "Action: an action of the manifest that also presses it." },
    text_border: { name: "bordeTexto", tag: "bordeTexto", since: 2, type: "color", default: "",
      usually: "none", doc: "Text border: an outline around its letters. A `texto` takes its own from `borde`." },
  },
};

const innerButton: Section = {
  group: "button",
  access: "engine_only",
  fields: {
    hovered: { name: "encima", tag: "encima", since: 1, type: "flag", default: false },
  },
};

const grid: Section = {
  group: "grid",
  access: "writable",
  properties: "Rejilla",
  options: "OpcionesDeRejilla",
  fields: {
    colors: { name: "colores", tag: "colores", since: 1, type: "colors",
      doc: "Colours: with no image, a cell of value `v` is drawn in `colores[v - 1]`." },
  },
};

const innerGrid: Section = {
  group: "grid",
  access: "engine_only",
  fields: {
    columns: { name: "columnas", tag: "columnas", since: 1, type: "number", default: 0 },
    rows: { name: "filas", tag: "filas", since: 1, type: "number", default: 0 },
    cell: { name: "celda", tag: "celda", since: 1, type: "number", default: 1 },
    cell_ratio: { name: "proporcion", tag: "proporcion", since: 2, type: "number", default: 1,
      doc: "A cell's height over its width." },
    filled: { name: "maciza", tag: "maciza", since: 2, type: "flag", default: false,
      doc: "Whether, as a sensor, it is solid through." },
    all_solid: { name: "todasSolidas", tag: "todasSolidas", since: 1, type: "flag",
      default: false },
  },
};

export const piece: Owner = {
  struct: "Traits",
  header: "pieces/traits.hpp",
  tables: [
    {
      getter: "trait_fields",
      scene: "CamposDePieza",
      sections: [looks, inner, size, physics, letters, button, innerButton, grid, innerGrid],
    },
  ],
};
