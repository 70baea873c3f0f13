// The `jugabilidad` requests of the core, which src/playability/job.cpp answers.

import { limit } from "./limits.ts";
import type { Dificultad, Fallo, Json } from "./types.ts";

/** Settings that belong to the bot's hands and never reach the game, by their key in a request. */
export const SKILLS = new Map([
  ["bot.delayFrames", { key: "retardo", most: limit("bot_delay_frames") }],
  ["bot.slipPermille", { key: "deslices", most: 1000 }],
]);

interface Matches {
  dificultad: Dificultad;
  ajustes: Record<string, Json>;
  semillas: number[];
}

export interface Reach {
  profundidad: number;
  aristas: number;
}

export interface Description {
  turnos: boolean;
  rehaceOculto: boolean;
  /** Whether several players take those turns, and the game says whose each is. */
  asientos: boolean;
  /** The functions that `codigo` exports. */
  politicas: string[];
}

export interface Tree {
  entropia: number;
  etiquetas: [label: string, edges: number][];
  topeDeEntropia: boolean;
  programas: string[][];
  topeDeProgramas: boolean;
}

export interface Played {
  victorias: boolean[];
  /** How many were cut short by `pasos`. */
  sinTerminar: number;
  /** How many lasted until `limiteSegundos`. */
  sinTiempo: number;
  /** What the policy wrote to `console`. */
  registro: string[];
}

/**
 * For whoever moved first. `juego` is a win of the game's own players, and `sin-ganador` a victory
 * or a defeat that names no seat.
 */
export type DuelResult =
  "primero" | "segundo" | "empate" | "juego" | "sin-ganador" | "sin-terminar";

/** By `medida`. `codigo` is the bundled module of the game's policies. */
export interface Measures {
  describir: { request: Matches & { codigo?: string }; answer: Description };
  arbol: { request: Matches & { entropia: Reach; programas: Reach }; answer: { arboles: Tree[] } };
  partidas: {
    request: Matches & {
      regla: string;
      codigo?: string;
      pasos: number;
      iteraciones: number;
      retardo?: number;
      deslices?: number;
    };
    answer: Played;
  };
  duelos: {
    /** The first of `rivales` plays for whoever moves first. */
    request: Matches & {
      rivales: { regla: string; iteraciones: number }[];
      codigo?: string;
      pasos: number;
      jugadores: number;
    };
    answer: { resultados: DuelResult[]; registro: string[] };
  };
}

export type MeasureRequest = Measures[keyof Measures]["request"] & { medida: keyof Measures };
export type MeasureAnswer = Measures[keyof Measures]["answer"] | Faulted;

/** The answer to any measure during which a script faulted. */
export interface Faulted {
  fallo: Fallo;
  quien: "juego" | "bot" | "politica";
  semilla: number;
  /** The actions that led there, as JSON. */
  jugadas: string[];
  registro: string[];
}
