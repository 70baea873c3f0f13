// One match under the debugger. The preview, the editor's adapter and the terminal all go through
// this, and it goes through `ask` to a core that has the tools.

import type {
  Stop as CoreStop,
  Look,
  Moment,
  Outline,
  Pass,
  Point,
  Samples,
} from "../contract/debugging.ts";
import type { Fallo, Json, OpcionesDePartida, Paquete } from "../contract/types.ts";
import { situar } from "../library/locate.ts";
import type { Rechazo } from "../library/refusal.ts";
import { translate } from "./expressions.ts";
import type { ReadSource } from "./modules.ts";
import { endOf, LAST_FRAME, sideAt, startOf } from "./moments.ts";
import { type Ask, Pause } from "./pause.ts";
import { problemOf } from "./problems.ts";
import { type Line, type Mark, Program } from "./program.ts";

export type Step = "in" | "over" | "out" | "back";

/** A line to stop at, or to log at. It is good for the session that made it. */
export interface Breakpoint {
  mark: Mark;
  point: Point;
  /** The expression of `point`, as it was typed. */
  text: string;
}

export interface Stop {
  at: Moment;
  /** `debugger` is for that statement. */
  reason: CoreStop["reason"] | "debugger";
  breakpoint?: Breakpoint;
  /** What its condition met. */
  problem?: Rechazo;
  fault?: Fallo;
}

export interface Sample {
  pass: Pass;
  frame: number;
  text: string;
  data: Json;
  problem?: Rechazo;
}

export interface MatchToDebug extends OpcionesDePartida {
  /** The last frame to play, if it is not the match's own. */
  last?: number;
}

/** How long a run goes before it looks whether it has been called off. */
const SLICE_MS = 250;
const SAMPLES_AT_ONCE = 100_000;
/** What a log line gives where its condition does not hold. */
const SKIPPED = "\0";

export class Session {
  readonly program: Program;
  /** Steps and runs stop at these, and at every `debugger` statement. */
  breakpoints: Breakpoint[] = [];
  readonly #ask: Ask;
  readonly #statements: Breakpoint[];

  private constructor(ask: Ask, program: Program) {
    this.#ask = ask;
    this.program = program;
    this.#statements = program.marks
      .filter(({ kind }) => kind === "debugger")
      .map((mark) => ({ mark, point: { mark: mark.number }, text: "" }));
  }

  /** `send` takes requests to a core that has `paquete` open. A core holds one session at a time. */
  static async begin(
    send: <Answer>(request: object) => Promise<Answer>,
    paquete: Paquete,
    match: MatchToDebug,
    read: ReadSource = () => undefined,
  ): Promise<Session> {
    const ask: Ask = (request) => send({ tipo: "depurar", ...request });
    const program = new Program(paquete, await ask<Outline>({ action: "begin", ...match }), read);
    const statements = program.marks.filter(({ kind }) => kind !== "member");
    await ask({ action: "own", marks: statements.map(({ number }) => number) });
    return new Session(ask, program);
  }

  /** Whether a run has anything to stop at, but for a fault. */
  get isArmed(): boolean {
    return this.#stopping.length > 0;
  }

  /** For a session of a recording: takes another of the same start, such as a longer one. */
  async follow(match: { grabacion: string; otraVersion?: boolean; last?: number }): Promise<void> {
    await this.#ask({ action: "follow", ...match });
  }

  /** Throws `Rechazo` for a line with no code, or a condition that is no expression. */
  breakpoint(line: Line, condition = ""): Breakpoint {
    const mark = this.program.markAt(line);
    const context = () => this.program.context(mark.side, mark.level);
    const expression = condition.trim() ? translate(condition, context()) : undefined;
    return { mark, point: { mark: mark.number, expression }, text: condition };
  }

  /** For `samples`. It throws as `breakpoint` does. */
  logLine(line: Line, shown: string, condition = ""): Breakpoint {
    // Each is checked alone, so that a mistake is told in the terms in which it was typed.
    const mark = this.program.markAt(line);
    const context = this.program.context(mark.side, mark.level);
    const expression = translate(shown, context);
    if (condition.trim()) {
      const test = translate(condition, context);
      const names = new Map([...test.names, ...expression.names].map((name) => [name[0], name]));
      expression.code = `(${test.code}) ? (${expression.code}) : ${JSON.stringify(SKIPPED)}`;
      expression.names = [...names.values()];
    }
    const text = condition.trim() ? `${condition} ? ${shown} : ...` : shown;
    return { mark, point: { mark: mark.number, expression }, text };
  }

  /** A moment past the match gives its end. `logFrom` is the first line of the log to give. */
  async pause(at: Moment, logFrom?: number): Promise<Pause> {
    const look = await this.#ask<Look>({ action: "look", at, references: [], logFrom });
    return new Pause(this.#ask, this.program, look);
  }

  step(at: Moment, how: Step): Promise<Stop> {
    return this.#stop(this.#stopping, (points) => ({ action: "step", at, how, points }));
  }

  /**
   * Goes to the nearest breakpoint or fault, or to an end of the match. It gives `pause` once
   * `signal` is aborted, or at the end of the frame `last`.
   */
  async run(
    from: Moment,
    options: { backwards?: boolean; last?: number; signal?: AbortSignal; only?: Breakpoint[] } = {},
  ): Promise<Stop> {
    const { backwards = false, last, signal, only } = options;
    for (let at = from; ; ) {
      const request = { action: "run", at, backwards, last, ms: signal && SLICE_MS } as const;
      const stop = await this.#stop(only ?? this.#stopping, (points) => ({ ...request, points }));
      const hasArrived = last !== undefined && stop.at[0] >= last;
      if (stop.reason !== "pause" || signal?.aborted || hasArrived) return stop;
      at = stop.at;
    }
  }

  /**
   * The value of a log line at each pass after `after`, up to and with `until`, some at a time. A
   * pass at which it throws has a `problem`. It throws `Rechazo` if it can have no value at all.
   */
  async *samples(
    { point, text: typed }: Breakpoint,
    { after = startOf(0), until = endOf(LAST_FRAME), most = SAMPLES_AT_ONCE } = {},
  ): AsyncGenerator<Sample[]> {
    let pass: Pass | undefined;
    do {
      const request = { action: "sample", at: after, pass, until, most } as const;
      const { samples, next } = await this.#ask<Samples>({ ...request, points: [point] });
      const first = pass ? undefined : samples[0]?.trouble;
      const isMisnamed = first?.kind === "thrown" && first.mensaje.startsWith("ReferenceError");
      const endless = samples.find(({ trouble }) => trouble?.kind === "endless")?.trouble;
      const hopeless = isMisnamed ? first : endless;
      if (hopeless) throw problemOf(hopeless, typed);
      yield samples
        .filter(({ data }) => data !== SKIPPED)
        .map(({ pass, frame, text = "", data = null, trouble }) => {
          return { pass, frame, text, data, problem: trouble && problemOf(trouble, typed) };
        });
      pass = next;
    } while (pass);
  }

  /** Where a sample was taken. */
  momentOf({ point }: Breakpoint, { pass }: Sample): Promise<Moment> {
    return this.#ask({ action: "locate", pass, points: [{ mark: point.mark }] });
  }

  get #stopping(): Breakpoint[] {
    return [...this.breakpoints, ...this.#statements];
  }

  async #stop(all: Breakpoint[], request: (points: Point[]) => Parameters<Ask>[0]): Promise<Stop> {
    const stop = await this.#ask<CoreStop>(request(all.map(({ point }) => point)));
    const breakpoint = stop.point === undefined ? undefined : all[stop.point];
    return {
      at: stop.at,
      reason: breakpoint && this.#statements.includes(breakpoint) ? "debugger" : stop.reason,
      breakpoint,
      problem: stop.trouble && problemOf(stop.trouble, breakpoint?.text ?? ""),
      fault: stop.fault && situar(stop.fault, this.program.script(sideAt(stop.at))),
    };
  }
}
