// What `probar` finds.

import type { Marcador, Medidas } from "../../runtime/host/contract/types.ts";
import type { Run } from "../match/describe.ts";
import type { Entry } from "../sweep/report.ts";

interface Finding extends Entry {
  /** Each of these fails the game. */
  fallos: string[];
  /** Repeats it, if it is not `ok`. */
  comando?: string;
}

/** What a run gave when it was played again online. */
export interface NetworkFigures {
  retrocesos: number;
  /** Players whose confirmed fingerprints were not those of the referee's replay. */
  diferencias: number;
  /** The share of frames in which a player had to wait. */
  esperas: number;
  partida: Marcador;
}

/** A match that the bot played. */
export interface BotRun extends Finding, Run {
  partida: Marcador;
  medidas: Medidas;
  /** How it fell short of the bot's declaration. The game fails if too many runs do. */
  incumple?: string;
  /** The share of the runs that the bot says will pass. */
  aprobadas: number;
  avisos: string[];
  red?: NetworkFigures;
}

/** A rewound match, a kept recording, or a match of random inputs. */
export interface Check extends Finding {
  tipo: "rebobinado" | "grabacion" | "azar";
  /** The same in every language. */
  nombre: string;
  /** The match that was rewound or played at random. A stored report may lack it. */
  corrida?: Run;
  detalle: string;
}

export type TrialResult = BotRun | Check;

/** A check before it has its place in a sweep. */
export type CheckOutcome = Omit<Check, keyof Entry>;

export const isBotRun = (result: TrialResult): result is BotRun => "medidas" in result;
