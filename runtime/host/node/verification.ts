// What `verificar` takes and gives.

import type {
  Causa,
  CodigoDeRechazo,
  Dificultad,
  Json,
  Marcador,
  Veredicto,
} from "../contract/types.ts";

/** An `ArrayBuffer`, or any view of one, such as a `Buffer`. */
export type Bytes = ArrayBufferLike | ArrayBufferView;

/** Limits on a whole match. `Infinity` lifts one. */
export interface Presupuesto {
  /** Default 216,000: an hour of play. */
  cuadros?: number;
  /** Of the game's script, counted alike on every machine. Default 1,000 million. */
  operaciones?: number;
  /** Wall time, from when the recording leaves the queue. Default 60,000. */
  ms?: number;
}

export interface OpcionesDeVerificacion {
  /** The seed that the match must have. Left out, any will do; `undefined` is an error. */
  semilla?: number;
  /** The difficulty that the match must have. Default: any. */
  dificultad?: Dificultad;
  /** The saved progress that the match must start with. Default: none. */
  guardado?: Json;
  /** The changed settings that the match must have. Default: none. */
  ajustes?: Record<string, Json>;
  presupuesto?: Presupuesto;
  /** What to accept although a leaderboard would not. Default: nothing. */
  admitir?: {
    /** A recording that stops before the match ends. */
    incompleta?: boolean;
    /** A match that ends in a fault of the game. */
    fallida?: boolean;
    /** Whatever saved progress the recording says that it started with. */
    cualquierGuardado?: boolean;
  };
}

export interface OpcionesDeVerificador {
  /** Recordings replayed at once. Default: one per core, up to 4. */
  hilos?: number;
  /** Recordings that may wait for a thread. Default 256. */
  cola?: number;
}

/** These codes are stable. */
export type CodigoDeVerificacion =
  CodigoDeRechazo | "PARTIDA_INCOMPLETA" | "PARTIDA_FALLIDA" | "OCUPADO";

/** `partida` is the recomputed match, as far as it was played. */
export type Verificacion =
  | Extract<Veredicto, { valida: true }>
  | ({ valida: false; partida?: Marcador } & Causa<CodigoDeVerificacion>);
