// The data that goes into and comes out of a match.

import type { Frase, Traducciones } from "./phrase.ts";
import type { TablaDeLosetas } from "./tiles.ts";

export const DIFICULTADES = ["facil", "normal", "dificil"] as const;
export type Dificultad = (typeof DIFICULTADES)[number];
export type Resultado = "victoria" | "derrota" | "fin" | "tiempo" | "error";
export type Json = null | boolean | number | string | Json[] | { [clave: string]: Json };

/** Keys are `KeyboardEvent.code`; gamepad buttons are indices of the standard mapping. */
export interface Enlace {
  teclas?: string[];
  mando?: number[];
  raton?: BotonDeRaton[];
}

/** In the order of the bits of `MouseEvent.buttons`. */
export const BOTONES_DE_RATON = ["izquierdo", "derecho", "central", "atras", "adelante"] as const;
export type BotonDeRaton = (typeof BOTONES_DE_RATON)[number];

/** One entry of `controles`. An entry with `eje` is an axis; any other is an action. */
export interface Control extends Enlace {
  /** What the portal calls it. */
  descripcion?: string;
  /** `mando` is the index of a gamepad axis; the odd ones are turned so that up is positive. */
  eje?: { menos?: string[]; mas?: string[]; mando?: number };
  /** An action's on-screen button label, or which way of the on-screen stick drives an axis. */
  tactil?: string;
  /** Keys of the second, third and fourth player. The nth gamepad is the nth player's. */
  otrosJugadores?: { teclas?: string[]; menos?: string[]; mas?: string[] }[];
}

/** How an image of `recursos/` is cut and filtered. */
export interface Hoja {
  /** Width and height in pixels of each frame of a sheet, which is read row by row. */
  fotograma?: [number, number];
  margen?: number;
  separacion?: number;
  pixelado?: boolean;
}

/** The cards and the toolbar around a game. Each is shown unless it is false. */
export interface Pagina {
  inicio?: boolean;
  pausa?: boolean;
  final?: boolean;
  barra?: boolean;
  colores?: { fondo?: string; tarjeta?: string; texto?: string; acento?: string };
  /** A file in `recursos/`. */
  fuente?: string;
}

/** `juego.json`, with its defaults filled in. */
export interface Manifiesto {
  formato: 1;
  /** The edition of the engine's rules. A bundle on the first may leave it out. */
  reglas?: number;
  /** What browsers keep the game's progress and scores under. */
  id?: string;
  /** In a published bundle: what they kept them under before the game had an `id`. */
  idAnterior?: string;
  titulo: string;
  descripcion?: string;
  /** What the mouse or a finger does. */
  puntero?: string;
  /** The texts that were given by language. Their own keys hold the first language's. */
  traducciones?: Partial<Record<"titulo" | "descripcion" | "puntero", Traducciones>> & {
    controles?: Record<string, Partial<Record<"descripcion" | "tactil", Traducciones>>>;
  };
  /** The language of its page, whatever the browser's. */
  idioma?: string;
  pagina?: Pagina;
  /** Files in `recursos/`. */
  portada?: string;
  icono?: string;
  resolucion: { ancho: number; alto: number };
  ajustes: Record<string, Json>;
  dificultades: Record<Dificultad, Record<string, Json>>;
  /** At most 32 actions and 8 axes. */
  controles: Record<string, Control>;
  /** Local players, from 1 to 4. */
  jugadores: number;
  /** Whether the referee plays its online matches. Default: only if it has `juego.turnos`. */
  secreto?: boolean;
  limiteSegundos: number;
  reloj: "partida" | "real";
  /** Whether images scale without smoothing, unless `imagenes` says otherwise. */
  pixelado: boolean;
  imagenes: Record<string, Hoja>;
}

/** One ES module with no imports. `mapa` is its source map, with paths inside the game's folder. */
export interface Guion {
  codigo: string;
  mapa?: string;
}

/** Code points in ascending order, and the width of each in thousandths of the font's size. */
export interface MedidasDeFuente {
  letras: number[];
  normal: number[];
  negrita: number[];
}

/** `asientos`: it can tell a seat that nobody took. The others: it reads the pointer, its wheel, and saved progress. */
export type Uso = "asientos" | "puntero" | "rueda" | "guardado";

/** A game, ready to run. Stored as JSON. */
export interface Paquete {
  /** 2 if the game is on rules later than the first. */
  formato: 1 | 2;
  tipo: "paquete";
  nombre: string;
  /** Hex hash of the sources and settings that can change a match. The bot is not among them. */
  identidad: string;
  manifiesto: Manifiesto;
  juego: Guion;
  bot?: Guion;
  /** The files of `recursos/`, with forward slashes. The core does not read them. */
  recursos: string[];
  /** The tiles of the maps that it imports, by the name that pieces give as `imagen`. */
  losetas?: Record<string, TablaDeLosetas>;
  /** What its script reads. It is no part of the identity, and older bundles lack it. */
  usa?: Uso[];
  /** The licence comments of its scripts, which are kept out of their code. */
  licencias?: string;
  /** The tags of its atlases, by `atlas.json#tag`, with how long each frame lasts. */
  animaciones?: Record<string, { fotogramas: number[]; ms: number[]; bucle: boolean }>;
  /** If a script measures text: by file of `recursos/`, and `""` for the default font. */
  fuentes?: Record<string, MedidasDeFuente>;
  /** In a bundle that is kept for its recordings: the path from the bundle of each file that is not in `recursos/`. */
  ubicaciones?: Record<string, string>;
}

type Valor = Json | undefined | readonly Valor[] | Valores;
export type Valores = { readonly [nombre: string]: Valor };

/** Why something was refused or failed. */
export type Explicacion = {
  /** For people. It may be reworded, so a program reads `motivo` and `valores`. */
  mensaje: string;
  /** Stable, and finer than the code, such as `otra-semilla`. */
  motivo: string;
  /** What the message quotes, by name. */
  valores: Valores;
};

export interface Causa<Codigo extends string = string> extends Explicacion {
  /** Stable. */
  codigo: Codigo;
}

/** `MEMORIA` and `VIGILANTE` depend on the host, so they are no verdict on the match. */
export type CodigoDeFallo =
  | "SINTAXIS"
  | "EXCEPCION"
  | "PROMESA_RECHAZADA"
  | "OPERACIONES"
  | "CONTACTOS"
  | "FISICA"
  | "MEMORIA"
  | "VIGILANTE";

export interface Fallo {
  codigo: CodigoDeFallo;
  mensaje: string;
  /** As in `Explicacion`. A fault that was read from a file may lack them. */
  motivo?: string;
  valores?: Valores;
  cuadro: number;
  /** The script's stack, innermost first. The core gives places in the bundle; `situar` maps them. */
  pila: string;
  archivo?: string;
  linea?: number;
  columna?: number;
}

/** A match, as `--json` prints it. */
export interface Marcador {
  /** Null while the match goes on. */
  resultado: Resultado | null;
  puntaje: number;
  cuadros: number;
  segundos: number;
  huella: string;
  datos: Record<string, Json>;
  error?: Fallo;
  /** The players that the ending named, from 1, and the sentence that it gave. */
  ganadores?: number[];
  motivo?: Frase;
}

export interface OpcionesDePartida {
  /** Default 1. */
  semilla?: number;
  /** 64 hexadecimal digits. With them, `azar` cannot be predicted and does not come from the seed. */
  clave?: string;
  /** What the game reads as each player's `nombre`, by seat. */
  nombres?: string[];
  /** Default `normal`. */
  dificultad?: Dificultad;
  /** Whether the game's bot, if it has one, plays. Default false. */
  bot?: boolean;
  /** How many seats are taken, from the first. Default: all. */
  jugadores?: number;
  /** What the game reads as `juego.guardado`. */
  guardado?: Json;
  /** Laid over the difficulty's settings. Such a match is `asistida`. */
  ajustes?: Record<string, Json>;
  /**
   * The text of a recording, whose seed, difficulty, saved value and inputs are then used. After
   * its last frame, nothing is pressed.
   */
  grabacion?: string;
  /** Accept a recording made with another version of the game. */
  otraVersion?: boolean;
  /** Time the script, for `medidas`. */
  medir?: boolean;
  /** Sample one frame in this many, for `perfil`. Those frames take longer. */
  perfilarCada?: number;
}

export interface EntradaDeJugador {
  /** The actions that are down. */
  acciones?: readonly string[];
  /** From -1 to 1. */
  ejes?: Readonly<Record<string, number>>;
  /** Logical pixels. Default: up, at (0, 0). `rueda` is notches, down being positive, for one frame. */
  puntero?: { x: number; y: number; mantenido?: boolean; rueda?: number };
  /** One typed character, for one frame. `"\b"` rubs out and `"\n"` confirms. */
  letra?: string;
}

/** All that is pressed during one frame. The core quantises it. */
export interface Entrada {
  jugadores?: readonly EntradaDeJugador[];
  /** Index of the legal action of a turn-based game to play in this frame. */
  jugada?: number;
}

export interface LineaDeRegistro {
  cuadro: number;
  nivel: "log" | "warn" | "error";
  origen: "juego" | "bot";
  texto: string;
}

export interface Medidas {
  /** Wall time, 0 without `medir`: of all frames, of the game's script, and of its longest frame. */
  ms: number;
  scriptMs: number;
  scriptMaxMs: number;
  /** The most pieces that existed at once. */
  piezas: number;
  /** The greatest share used, from 0 to 1, of a frame's operations and of the memory limit. */
  usoOperaciones: number;
  usoMemoria: number;
}

/** What the bot declared through `bot.espera`, for this difficulty. */
export interface Expectativa {
  resultados: Resultado[];
  puntajeMinimo: number | null;
  aprobadas: number;
}

/** One value of the fingerprint: its name, such as `pieza 17 (pelota) vx`, and its exact text. */
export type Campo = [nombre: string, valor: string];

/** How many of a recording's checks were made, of how many, and the first frame that failed one. */
export interface Comprobacion {
  comprobadas: number;
  total: number;
  primerFallo: number | null;
}

/** Stored as JSON. Pass its text around; the core reads and writes it. */
export interface Grabacion {
  /** 2 only for a match that would take over 16 MiB as 1. */
  formato: 1 | 2;
  tipo: "grabacion";
  juego: { nombre: string; identidad: string };
  reglas: number;
  semilla: number;
  /** As in `OpcionesDePartida`. */
  clave?: string;
  nombres?: string[];
  dificultad: Dificultad;
  /** A bot played, the match was rewound or taken over, or its settings were changed. */
  asistida: boolean;
  guardado?: Json;
  ajustes?: Record<string, Json>;
  /**
   * Per channel (`1.accion.saltar`, `2.eje.x`, `1.puntero.x`, `1.puntero.y`, `1.puntero.mantenido`,
   * `jugada`, `reloj`): pairs of frames since its last change, and the new value. All start at 0.
   * In format 2, one packed text.
   */
  entradas: Record<string, number[]> | string;
  /** In format 2, the channels of that text. */
  canales?: string[];
  /** The fingerprints of frames `cada`, 2 * `cada`, and so on. */
  huellas: { cada: number; lista: string[] };
  partida: Marcador;
}

/** Why a file or a request was not accepted. These codes are stable. */
export type CodigoDeRechazo =
  | "PETICION_INVALIDA"
  | "PAQUETE_ILEGIBLE"
  | "GRABACION_ILEGIBLE"
  | "DEMASIADO_GRANDE"
  | "FORMATO_NUEVO"
  | "REGLAS_NUEVAS"
  | "OTRO_JUEGO"
  | "OTRA_SEMILLA"
  | "OTRA_DIFICULTAD"
  | "OTRO_GUARDADO"
  | "HUELLA_DISTINTA"
  | "RESULTADO_DISTINTO"
  | "PRESUPUESTO_AGOTADO"
  | "SIN_VEREDICTO";

/** `partida` is the recomputed match, as far as it was played. */
export type Veredicto =
  | { valida: true; partida: Marcador; asistida: boolean; guardado?: Json }
  | ({ valida: false; partida?: Marcador } & Causa<CodigoDeRechazo>);
