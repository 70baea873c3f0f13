// The requests that every build of the core answers alike: one JSON document in, one out. The wasm
// modules take them through `Motor.atender`. `greengames-core` reads one per line of its standard
// input and answers with one line, after any number of `{ "latido": [done, total] }` lines.
// The core takes every key from these declarations: scripts/fields/wire.ts.

import type { SampledProfile } from "./profile.ts";
import type { Efecto } from "./scene.ts";
import type {
  Campo,
  Causa,
  Dificultad,
  Expectativa,
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
  Medidas,
  OpcionesDePartida,
  Veredicto,
} from "./types.ts";

/** Makes a bundle, given as its JSON text, the game of the requests that follow. */
export interface OpenRequest {
  tipo: "abrir";
  paquete: string;
}

export interface OpenAnswer {
  reglas: number;
}

/** Asks what the compiler of script has done in this instance of the core. No match depends on it. */
export interface CompilerRequest {
  tipo: "compilador";
}

export interface CompilerTotals {
  compilaciones: number;
  /** Modules that the host would not take. */
  rechazadas: number;
  /** Times that compiled code was entered, in closed games and in the one that `abrir` opened. */
  entradas: number;
  /** Times that one of its guards failed. */
  salidas: number;
  /** Times that script has waited for it. A large function takes several. */
  pausas: number;
  /** The time spent compiling, and the longest pause for it, both in milliseconds. */
  milisegundos: number;
  pausaMaxima: number;
  /** What the open games hold for it, with an estimate of the host's machine code. */
  bytes: number;
}

/** Plays one match. With `grabacion`, it plays those inputs and checks nothing. */
export interface PlayRequest extends OpcionesDePartida {
  tipo: "correr";
  /** Stop after this frame, if the match lasts that long. */
  hasta?: number;
  /** Press seeded random inputs, from this seed. */
  azar?: number;
  /** Run the wall clock shifted and at another pace, for a game with `"reloj": "real"`. */
  desfasarReloj?: boolean;
  /** At every frame, restore an earlier snapshot, play forward again and compare. */
  rebobinar?: boolean;
  /** From this frame on, beat after every one. */
  latirDesde?: number;
  /** What to add to the answer. */
  grabar?: boolean;
  huellas?: boolean;
  campos?: boolean;
  guion?: boolean;
  /** The first frame of `guiones`. */
  guionDesde?: number;
  /** Which page of the script's values to list, from 0. */
  variables?: number;
}

/** What the fingerprint leaves out. It compares only between engines of one release. */
export interface ScriptState {
  /** Charged since the match began. */
  operaciones: number;
  /**
   * The digest of all the values that the script can reach, up to the end of each page of them.
   * There are none once a frame was cut short, as by `OPERACIONES`.
   */
  paginas: string[];
}

export interface PlayAnswer {
  partida: Marcador;
  medidas: Medidas;
  registro: LineaDeRegistro[];
  /** Null if no bot played or it declared nothing. */
  expectativa: Expectativa | null;
  /** The bot's own fault. It then lets go of everything and the match goes on. */
  falloDelBot?: Fallo;
  /** The last value passed to `juego.guardar`. */
  guardado?: Json;
  /** The text of the recording. */
  grabacion?: string;
  /** One per frame, from frame 0. */
  huellas?: string[];
  /** The state after the last frame played. */
  campos?: Campo[];
  guion?: ScriptState;
  variables?: Campo[];
  /** One per frame, from `guionDesde`. */
  guiones?: ScriptState[];
  /** With `perfilarCada`. */
  perfil?: SampledProfile;
  /** With `rebobinar`: the first frame that came out differently, or null. */
  rebobinado?: number | null;
}

export interface MatchBudget {
  cuadros?: number;
  operaciones?: number;
}

/** Replays a recording without the bot and checks its claims. A bad one is a verdict, not a refusal. */
export interface VerifyRequest {
  tipo: "repetir";
  grabacion: string;
  /** What the recording must have been played with. */
  semilla?: number;
  dificultad?: Dificultad;
  /** Null for a match that must start with none. Default: any. */
  guardado?: Json;
  /** Default: none, so a recording that changes the game's settings is refused. */
  ajustes?: Record<string, Json>;
  /** Limits on the whole match. */
  presupuesto?: MatchBudget;
  /** Add `operaciones`, the match's total, to a valid verdict. */
  contar?: boolean;
}

export type VerifyAnswer = Veredicto & { operaciones?: number };

/** A game's controls, in the core's order. */
export interface Controls {
  acciones: string[];
  ejes: string[];
  jugadores: number;
  /** The numbers that make up an input, as recordings name them. */
  canales: [name: string, min: number, max: number][];
}

/** What one `advance` of a rollback did. */
export interface Progress {
  /** Frames played in all, and how many of those on show turned out wrong. */
  played: number;
  corrected: number;
  /** Each comes once, however often its frame is played. */
  effects: Efecto[];
  /** These three come only from settled frames. `saved` is JSON text. */
  checkpoints: [frame: number, fingerprint: string][];
  log: LineaDeRegistro[];
  saved?: string;
}

/** The tools module and the native program also answer `niveles`, `jugabilidad` and `explorar`. */
export type Reply<Answer> = { respuesta: Answer } | { rechazo: Causa };

/** Called a few times a second, between frames or their like. */
export type Heartbeat = (done: number, total: number) => void;
