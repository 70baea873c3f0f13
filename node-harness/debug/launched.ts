// The match that an editor has launched: where it stands, what stops it, and what it has printed.

import path from "node:path";
import type { Moment, Reference } from "../../runtime/host/contract/debugging.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { compareMoments, startOf } from "../../runtime/host/debugger/moments.ts";
import type { Pause, Write } from "../../runtime/host/debugger/pause.ts";
import type { Breakpoint, Session, Stop } from "../../runtime/host/debugger/session.ts";
import { lastFrameOf } from "../../runtime/host/library/recording-head.ts";
import { Rechazo } from "../../runtime/host/library/refusal.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { type LoadedGame, loadGame } from "../bundle/load-game.ts";
import type { Engine } from "../engines/engine.ts";
import { InputError } from "../errors/errors.ts";
import { logText } from "../match/describe.ts";
import { readRecording } from "../match/recording-files.ts";
import { messageText } from "./log-message.ts";
import { openSession } from "./open-session.ts";

export interface LaunchArguments {
  juego?: string;
  grabacion?: string;
  semilla?: number;
  dificultad?: Dificultad;
  /** Stop at the end of the match, from where it can be run backwards. */
  pararAlFinal?: boolean;
  stopOnEntry?: boolean;
  /** What the two paths start from. */
  cwd?: string;
}

/** A data breakpoint: a place, as it was reached at some pause. */
export interface Watched {
  pause: Pause;
  place: Reference;
  name: string;
}

export interface Output {
  text: string;
  isError?: boolean;
  /** The log line that it comes from. */
  source?: Breakpoint;
}

export type Arrival = Stop | { at: Moment; reason: "write"; write: Write; name: string };

function pathIn(launch: LaunchArguments, clave: "juego" | "grabacion"): string {
  const given = launch[clave];
  if (typeof given !== "string" || given === "")
    throw new InputError(explain("lanzamiento-invalido", { clave }));
  return launch.cwd ? path.resolve(launch.cwd, given) : given;
}

export class Launched {
  readonly game: LoadedGame;
  readonly session: Session;
  watched: Watched[] = [];
  #pause: Pause | undefined;
  /** By file. */
  readonly #breakpoints = new Map<string, Breakpoint[]>();
  /** Each log line prints every pass once, from the start of the match. This says how far it is. */
  #logLines = new Map<Breakpoint, Moment>();
  #linesPrinted = 0;

  private constructor(game: LoadedGame, session: Session) {
    this.game = game;
    this.session = session;
  }

  static async of(engine: Engine, launch: LaunchArguments): Promise<Launched> {
    const game = await loadGame(pathIn(launch, "juego"));
    const { semilla, dificultad } = launch;
    const grabacion =
      launch.grabacion === undefined ? undefined : readRecording(pathIn(launch, "grabacion"));
    const match =
      grabacion === undefined
        ? { semilla, dificultad, bot: true }
        : { grabacion, otraVersion: true };
    const session = await openSession(engine, game, match);
    // Only a recording that the core has accepted is known to be sound.
    if (grabacion !== undefined)
      await session.follow({ ...match, grabacion, last: lastFrameOf(grabacion) });
    return new Launched(game, session);
  }

  /** Undefined until it first stops. */
  get pause(): Pause | undefined {
    return this.#pause;
  }

  get at(): Moment {
    return this.#pause?.at ?? startOf(0);
  }

  /** Replaces those of a file. A log line that stays does not print again what it has printed. */
  setPoints(file: string, breakpoints: Breakpoint[], logLines: Breakpoint[]): void {
    this.#breakpoints.set(file, breakpoints);
    this.session.breakpoints = [...this.#breakpoints.values()].flat();
    const before = [...this.#logLines];
    const same = (line: Breakpoint) =>
      before.find(([old]) => JSON.stringify(old.point) === JSON.stringify(line.point));
    this.#logLines = new Map([
      ...before.filter(([{ mark }]) => mark.file !== file),
      ...logLines.map((line) => [line, same(line)?.[1] ?? startOf(0)] as const),
    ]);
  }

  /** To the nearest breakpoint, fault or write of a place that is watched. */
  async run(backwards: boolean, signal: AbortSignal): Promise<Arrival> {
    let nearest: Arrival = await this.session.run(this.at, { backwards, signal });
    for (const { pause, place, name } of signal.aborted ? [] : this.watched) {
      const write = await pause.findWrite(place, name, { from: this.at, ahead: !backwards });
      const gap = write ? compareMoments(write.at, nearest.at) : 0;
      if (write && (backwards ? gap > 0 : gap < 0))
        nearest = { at: write.at, reason: "write", write, name };
    }
    return nearest;
  }

  async arrive(at: Moment): Promise<Pause> {
    this.#pause = await this.session.pause(at, this.#linesPrinted);
    return this.#pause;
  }

  /** What the game and the log lines have written up to here, and has not been printed. */
  async takeOutput(): Promise<Output[]> {
    const log = this.#pause?.log.splice(0) ?? [];
    this.#linesPrinted += log.length;
    let outputs: (Output & { frame: number })[] = log.map((line) => {
      return { frame: line.cuadro, text: logText(line), isError: line.nivel === "error" };
    });
    for (const [source, after] of this.#logLines) {
      const until = this.at;
      if (compareMoments(after, until) >= 0) continue;
      this.#logLines.set(source, until);
      try {
        for await (const samples of this.session.samples(source, { after, until })) {
          outputs = outputs.concat(
            samples.map(({ frame, data, problem }) => {
              const text = `[${words().match.frame(frame)}] ${problem?.mensaje ?? messageText(data)}`;
              return { frame, text, isError: problem !== undefined, source };
            }),
          );
        }
      } catch (error) {
        if (!(error instanceof Rechazo)) throw error;
        this.#logLines.delete(source);
        outputs.push({ frame: until[0], text: error.mensaje, isError: true, source });
      }
    }
    return outputs.sort((a, b) => a.frame - b.frame);
  }
}
