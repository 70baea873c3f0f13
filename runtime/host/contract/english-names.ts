// What an author who comes from another engine types, for each name of the game API and the manifest.

import { nearest } from "./nearest.ts";

const ENGLISH = {
  // Services
  juego: "game",
  azar: "random rng rand",
  reloj: "clock time timer",
  mundo: "world physics scene",
  pantalla: "screen ui hud",
  entrada: "input keyboard keys",
  sonido: "sound audio",
  niveles: "levels",
  // The game
  semilla: "seed",
  dificultad: "difficulty",
  ajustes: "settings config",
  guardado: "saved",
  guardar: "save",
  puntaje: "score points",
  alCuadro: "onUpdate update onFrame onTick tick",
  ganar: "win",
  perder: "lose gameOver",
  terminar: "end finish",
  anotar: "report publish",
  vigilar: "watch",
  turnos: "turns",
  turno: "turn currentPlayer",
  acciones: "actions moves",
  vista: "view",
  ganador: "winner",
  motivo: "reason",
  grupo: "group scene container",
  ritmo: "timeScale paused pause",
  ambiente: "ambient ambientLight",
  // Chance and time
  numero: "number next float",
  entero: "integer int between",
  elegir: "choose pick",
  mezclar: "shuffle",
  suerte: "chance",
  ahora: "now",
  cuadro: "frame",
  despues: "after delay delayedCall",
  cada: "every loop",
  esperar: "wait sleep",
  cancelar: "cancel",
  // Pieces
  crear: "create add spawn make",
  quitar: "remove destroy kill queueFree",
  existe: "exists alive",
  buscar: "find get",
  piezas: "pieces objects children getAll",
  nombre: "name",
  etiquetas: "tags",
  etiqueta: "tag label",
  es: "is hasTag",
  datos: "data userData state",
  padre: "parent",
  hijas: "children",
  absoluta: "worldPos globalPosition worldPosition",
  mascara: "mask clip",
  forma: "shape",
  cuerpo: "body",
  ancho: "width w",
  alto: "height h",
  radio: "radius r",
  puntos: "points vertices",
  angulo: "angle rotation",
  anclaX: "anchorX originX pivotX anchor origin",
  anclaY: "anchorY originY pivotY",
  ordenY: "ySort sortY",
  mezcla: "blend blendMode",
  esquinas: "nineSlice slice9",
  brillo: "glow additive",
  mosaico: "tiled",
  cerrada: "closed",
  animando: "isPlaying playing",
  vx: "velocityX speedX",
  vy: "velocityY speedY",
  giro: "spin angularVelocity",
  color: "colour fill tint",
  borde: "border stroke outline",
  grosor: "thickness strokeWidth lineWidth",
  redondeo: "borderRadius rounding",
  imagen: "image sprite texture",
  fotograma: "frame",
  fotogramas: "frames",
  animar: "animate play",
  bucle: "loop repeat",
  voltearX: "flipX",
  voltearY: "flipY",
  escala: "scale",
  escalaX: "scaleX",
  escalaY: "scaleY",
  opacidad: "opacity alpha",
  capa: "layer depth z zIndex",
  paralaje: "parallax scrollFactor",
  // Physics
  gravedad: "gravity",
  escalaGravedad: "gravityScale",
  masa: "mass",
  densidad: "density",
  friccion: "friction",
  rebote: "bounce restitution",
  amortiguacion: "damping drag",
  rapida: "bullet fast",
  sinRotacion: "fixedRotation",
  sensor: "isSensor trigger",
  unSentido: "oneWay",
  chocaCon: "collidesWith",
  ignora: "ignore ignores",
  enSuelo: "isGrounded grounded onGround onFloor",
  aplicarFuerza: "applyForce",
  aplicarImpulso: "applyImpulse",
  aplicarTorque: "applyTorque",
  alTocar: "onCollide onCollision onContact onOverlap",
  alSeparar: "onCollideEnd onSeparate",
  contactos: "contacts",
  rayo: "ray raycast",
  enZona: "overlap query",
  unir: "join joint",
  tipo: "type kind",
  ancla: "anchor",
  largo: "length",
  limites: "limits bounds",
  // Grids
  rejilla: "grid tilemap",
  columnas: "columns cols",
  filas: "rows",
  celdas: "cells tiles",
  leer: "read get getTile",
  poner: "put set setTile",
  rellenar: "fill",
  centro: "center centre",
  celda: "cell cellSize tileSize",
  solidas: "solid solids",
  // The screen
  texto: "text",
  tamano: "size fontSize",
  fuente: "font",
  negrita: "bold",
  medir: "measure getBounds measureText",
  colorTexto: "textColor",
  encima: "hover hovered isHovering",
  accion: "action",
  alineacion: "align alignment",
  boton: "button",
  alPulsar: "onClick onPress",
  activo: "enabled active",
  fondo: "background backgroundColor",
  camara: "camera",
  seguir: "follow startFollow",
  sacudir: "shake",
  particulas: "particles",
  cantidad: "count amount quantity",
  velocidad: "speed velocity",
  duracion: "duration lifespan",
  direccion: "direction",
  // Input and sound
  mantenida: "isDown down held",
  pulsada: "isPressed pressed justPressed",
  soltada: "isReleased released",
  eje: "axis",
  puntero: "pointer mouse",
  jugador: "player",
  tocar: "play",
  musica: "music",
  volumen: "volume",
  tono: "pitch rate",
  balance: "pan",
  fundido: "fade",
  parar: "stop",
  rueda: "wheel scroll",
  mantenido: "isDown down held",
  pulsado: "pressed clicked justPressed",
  soltado: "released",
  enMundo: "worldPos",
  aMundo: "toWorld",
  aPantalla: "toScreen",
  jugar: "play move",
  // Values
  caja: "box rect rectangle square",
  circulo: "circle",
  capsula: "capsule",
  poligono: "polygon",
  linea: "line",
  fijo: "static fixed",
  dinamico: "dynamic",
  cinematico: "kinematic",
  ninguno: "none",
  izquierda: "left",
  derecha: "right",
  arriba: "top up",
  abajo: "bottom down",
  bisagra: "hinge revolute",
  suma: "additive",
  multiplica: "multiply",
  luz: "light",
  // The manifest
  formato: "format",
  reglas: "rules",
  titulo: "title name",
  descripcion: "description",
  portada: "cover",
  resolucion: "resolution",
  dificultades: "difficulties",
  facil: "easy",
  dificil: "hard",
  controles: "controls",
  teclas: "keys",
  mando: "gamepad",
  tactil: "touch",
  jugadores: "players",
  limiteSegundos: "timeLimit",
  pixelado: "pixelArt pixelated",
  imagenes: "images",
};

const MEANINGS = new Map(
  Object.entries(ENGLISH).map(([name, words]) => [name, words.toLowerCase().split(" ")]),
);
const WORDS = new Set([...MEANINGS.values()].flat());

/** All that an English name may mean, the likeliest first. `setScale` means what `scale` does. */
export function meaningsOf(english: string): string[] {
  const forms = [english, english.replace(/^[gs]et(?=[A-Z_])/, "")].map((form) =>
    form.toLowerCase().replaceAll("_", ""),
  );
  if (!forms.some((form) => WORDS.has(form))) return [];
  return [...MEANINGS].flatMap(([name, words]) =>
    forms.some((form) => words.includes(form)) ? name : [],
  );
}

/** The name among `known` that an English one means. */
export function inSpanish(english: string, known: readonly string[]): string | undefined {
  return meaningsOf(english).find((name) => known.includes(name));
}

/** The name among `known` that an English or a mistyped one means. */
export function meantBy(name: string, known: readonly string[]): string | undefined {
  return inSpanish(name, known) ?? nearest(name, known);
}

/** The services, and those of their members that other engines have as global functions. */
const GLOBALS = `juego azar reloj mundo pantalla entrada sonido niveles juego.alCuadro mundo.crear
  mundo.alTocar reloj.esperar reloj.cada azar.elegir azar.mezclar azar.suerte pantalla.ancho
  pantalla.alto pantalla.camara sonido.tocar`.split(/\s+/);

/** What a global that does not exist means: `mundo.crear` for `spawn`. */
export function globalInSpanish(english: string): string | undefined {
  // A lone letter is the author's own variable.
  const meanings = english.length > 1 ? meaningsOf(english) : [];
  return GLOBALS.find((path) => meanings.includes(path.replace(/.*\./, "")));
}
