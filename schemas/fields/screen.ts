// The camera, and the effects that a frame hands to the player's screen and speakers.

import { between, coordinate, index, length, type Owner, type Section, share, speed } from "./field.ts";

const view: Section = {
  group: "common",
  access: "writable",
  properties: "Camara",
  fields: {
    x: { name: "x", tag: "x", since: 1, type: "number", default: 0, range: coordinate,
      doc: "Horizontal position: the world point at the middle of the screen." },
    y: { name: "y", tag: "y", since: 1, type: "number", default: 0, range: coordinate,
      doc: "Vertical position." },
    zoom: { name: "zoom", tag: "zoom", since: 1, lenient: true, type: "number", default: 40,
      range: between(0.01, 1e4), doc: "Zoom: logical pixels per metre." },
    smooth: { name: "suave", tag: "suave", since: 1, type: "flag", default: true,
      doc: "Smooth: draw assignments to `x` and `y` as smooth motion between frames." },
    angle: { name: "angulo", tag: "angulo", since: 2, type: "number", default: 0,
      range: coordinate, doc: "Angle: radians anticlockwise, so the world seems to turn the other way." },
  },
};

const following: Section = {
  group: "common",
  access: "engine_only",
  fields: {
    lag: { name: "suavizado", tag: "suavizado", since: 1, type: "number", default: 0.85,
      doc: "The share of the gap to the target that stays open each frame." },
    left: { name: "izquierda", tag: "izquierda", since: 1, type: "number",
      default: coordinate.min },
    right: { name: "derecha", tag: "derecha", since: 1, type: "number", default: coordinate.max },
    bottom: { name: "abajo", tag: "abajo", since: 1, type: "number", default: coordinate.min },
    top: { name: "arriba", tag: "arriba", since: 1, type: "number", default: coordinate.max },
  },
};

export const camera: Owner = {
  struct: "Camera",
  header: "screen.hpp",
  tables: [{ getter: "camera_fields", sections: [view, following] }],
};

const file: Section = {
  group: "common",
  access: "engine_only",
  fields: {
    file: { name: "archivo", tag: "archivo", since: 1, type: "text", default: "" },
  },
};

const sound: Section = {
  group: "common",
  access: "writable",
  options: "OpcionesDeSonido",
  properties: "Bucle",
  doc: "Sound options: how it is played.",
  fields: {
    volume: { name: "volumen", tag: "volumen", since: 1, lenient: true, type: "number", default: 1, range: share,
      doc: "Volume." },
    pitch: { name: "tono", tag: "tono", since: 1, lenient: true, type: "number", default: 1,
      range: between(0.05, 16), doc: "Pitch: 2 is an octave up." },
    pan: { name: "balance", tag: "balance", since: 2, lenient: true, type: "number", default: 0,
      range: between(-1, 1), doc: "Pan: -1 is the left speaker, and 1 the right." },
  },
};

const shake: Section = {
  group: "common",
  access: "engine_only",
  fields: {
    size: { name: "pixeles", tag: "pixeles", since: 1, type: "number", default: 0 },
    seconds: { name: "segundos", tag: "segundos", since: 1, type: "number", default: 0.6 },
  },
};

const particles: Section = {
  group: "common",
  access: "at_creation",
  options: "OpcionesDeParticulas",
  doc: "Particle options: a burst that only the player's screen simulates. Sizes and speeds are in the space's units.",
  fields: {
    x: { name: "x", tag: "x", since: 1, type: "number", default: 0, range: coordinate,
      required: true, doc: "Horizontal position." },
    y: { name: "y", tag: "y", since: 1, type: "number", default: 0, range: coordinate,
      required: true, doc: "Vertical position." },
    count: { name: "cantidad", tag: "cantidad", since: 1, lenient: true, type: "number", default: 12,
      range: between(0, 500), doc: "Count." },
    color: { name: "color", tag: "color", since: 1, type: "color", default: "#ffffff",
      doc: "Colour." },
    size: { name: "tamano", tag: "tamano", since: 1, lenient: true, type: "number", default: 0, range: length,
      usually: "6 on `pantalla`, 0.15 in `mundo`", doc: "Size." },
    speed: { name: "velocidad", tag: "velocidad", since: 1, lenient: true, type: "number", default: 0,
      range: length, usually: "160 on `pantalla`, 4 in `mundo`", doc: "Speed." },
    seconds: { name: "duracion", tag: "duracion", since: 1, lenient: true, type: "number", default: 0.6,
      range: between(0, 60), doc: "Duration: in seconds." },
    gravity: { name: "gravedad", tag: "gravedad", since: 1, lenient: true, type: "number", default: 0,
      range: speed, doc: "Gravity: downward acceleration." },
    direction: { name: "direccion", tag: "direccion", since: 1, type: "number", default: 0,
      range: coordinate, doc: "Direction: the middle of the fan, in radians." },
    spread: { name: "apertura", tag: "apertura", since: 1, lenient: true, type: "number", default: 2 * Math.PI,
      range: length, usually: "all around", doc: "Spread: the width of the fan, in radians." },
    image: { name: "imagen", tag: "imagen", since: 2, type: "text", default: "",
      doc: "Image (sprite): drawn `tamano` wide in place of each dot, and tinted by `color`." },
    image_frame: { name: "fotograma", tag: "fotograma", since: 2, lenient: true, type: "number",
      default: 0, range: index, doc: "Frame." },
  },
};

export const effect: Owner = {
  struct: "Effect",
  header: "screen.hpp",
  tables: [
    { getter: "sound_fields", scene: "CamposDeSonido", sections: [file, sound] },
    { getter: "shake_fields", scene: "CamposDeSacudida", sections: [shake] },
    { getter: "particle_fields", scene: "CamposDeParticulas", sections: [particles] },
  ],
};
