// The requests of `tipo: "depurar"`, which runtime/host/debugger makes. They speak of the bundle:
// its lines and columns, from 1, and its names. src/debugger/README.md explains the method.

import type {
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
  OpcionesDePartida,
  Valores,
} from "./types.ts";

/** The script that something belongs to. */
export type Side = LineaDeRegistro["origen"];

/** The parts of a frame, in order. Only in `bot`, `script` and `contacts` does script run. */
export const PHASES = [
  "bot",
  "opening",
  "script",
  "physics",
  "contacts",
  "closing",
  "end",
] as const;

/** A point in a match, which is the same on every replay. They sort by their first five numbers. */
export type Moment = [
  frame: number,
  phase: number,
  operations: number,
  pc: number,
  step: number,
  inFunction: number,
];

/** One of the passes over some points, by its frame and how many came before in that frame. */
export type Pass = [frame: number, ordinal: number];

export interface Outline {
  /** A function's number is its place here, and so is a mark's. */
  functions: [side: Side, name: string, line: number, column: number][];
  /** Where the debugger can stop. A `turn` is that of a loop, and a `member` an object literal's. */
  marks: [
    inFunction: number,
    kind: "statement" | "debugger" | "turn" | "member",
    line: number,
    column: number,
  ][];
  /** Those at the top of each script. */
  variables: Record<Side, string[]>;
}

export interface Expression {
  /** JavaScript. `$private(object, "#name")` reads a private field. */
  code: string;
  /**
   * What a name in it stands for: the innermost of `locals` that is in scope, or else the variable
   * `top` of the script, or else a global.
   */
  names: [name: string, locals: string[], top: string][];
}

/** A breakpoint, whose expression is its condition, or a log line. */
export interface Point {
  mark: number;
  expression?: Expression;
}

/** The way to a value, at some moment. */
export interface Reference {
  side: Side;
  /** Of the stack, from the innermost. Without it, only the top of the script is in scope. */
  level?: number;
  /** Where it starts: one of these three. */
  scope?: "local" | "captured";
  top?: string[];
  expression?: Expression;
  /**
   * The expression names a place: it is one `variable`, or gives an object and the key of its
   * `property`, or a Map and the key of its `entry`.
   */
  place?: "variable" | "property" | "entry";
  /** Which child to take, and which of that one's, and so on. */
  path?: number[];
  /** The first child to list. Without it, none are. */
  listFrom?: number;
}

export type DebugRequest = { tipo: "depurar" } & (
  | ({ action: "begin"; last?: number } & OpcionesDePartida)
  /** The marks that steps stop at, which are those in the author's files. */
  | { action: "own"; marks: number[] }
  /** Another recording of the same start, which has gone further or another way. */
  | { action: "follow"; grabacion: string; otraVersion?: boolean; last?: number }
  | { action: "step"; at: Moment; how: "in" | "over" | "out" | "back"; points: Point[] }
  /** It gives `pause` once `ms` have passed, or at the end of the frame `last`. */
  | { action: "run"; at: Moment; backwards: boolean; points: Point[]; ms?: number; last?: number }
  | { action: "look"; at: Moment; references: Reference[]; logFrom?: number }
  /** The passes after `at`, or from `pass`, up to and with `until`. */
  | { action: "sample"; at: Moment; pass?: Pass; until: Moment; points: Point[]; most: number }
  | { action: "locate"; pass: Pass; points: Point[] }
  /** The write nearest to `from`, of the place that `reference` leads to at `at`. */
  | { action: "write"; at: Moment; reference: Reference; from: Moment; backwards: boolean }
);

/** Why an expression gave no value. `thrown` is as a fault's. */
export type Trouble =
  | { kind: "thrown"; mensaje: string; motivo?: string; valores?: Valores }
  /** `unset` is for a variable whose declaration has not run. */
  | { kind: "unset"; name: string }
  | { kind: "endless" | "no-place" | "impure" };

export interface Stop {
  at: Moment;
  reason: "step" | "point" | "fault" | "start" | "end" | "pause";
  /** Its place in the request's list, and what its condition met. */
  point?: number;
  trouble?: Trouble;
  fault?: Fallo;
}

export interface Level {
  inFunction: number;
  line: number;
  column: number;
}

export interface Shown {
  /** On one line, as the console would write it. */
  text?: string;
  /** Only for the value of an expression. */
  data?: Json;
  /** How many children it has, and some of them. */
  total?: number;
  children?: Child[];
  /** The first of those that follow them. */
  next?: number;
  trouble?: Trouble;
}

export interface Child {
  index: number;
  name: string;
  text: string;
  /** Of a `variable`, the name is the bundle's. The last write of an `inner` cannot be asked. */
  kind: "variable" | "property" | "inner";
  opens: boolean;
}

export interface Look {
  /** The end of the match, if the moment asked for is past it. */
  at: Moment;
  /** As the script's log would count it. The bot thinks about a frame before that is counted. */
  frame: number;
  side: Side;
  stack: Level[];
  values: Shown[];
  /** The match's lines up to here, from the one at `logFrom`. */
  log: LineaDeRegistro[];
  /** At the end of a frame. */
  scoreboard?: Marcador;
  operations?: number;
}

export interface Sample {
  pass: Pass;
  frame: number;
  point: number;
  text?: string;
  data?: Json;
  trouble?: Trouble;
}

export interface Samples {
  samples: Sample[];
  /** Where to go on, if there may be more. */
  next?: Pass;
}

export interface Write {
  /** Just before it. Missing if there is none. */
  at?: Moment;
  /** Missing where the place did not exist. */
  before?: Shown;
  after?: Shown;
  trouble?: Trouble;
}
