// What the preview's debugger is doing, and how it keeps in step with the player. It touches no
// element, and says `change` whenever there is something else to show.

import type { Moment, Reference } from "../../../runtime/host/contract/debugging.ts";
import { RECORDING_FRAGMENT } from "../../../runtime/host/contract/preview-link.ts";
import { compareMoments, endOf, startOf } from "../../../runtime/host/debugger/moments.ts";
import type { Pause, Write } from "../../../runtime/host/debugger/pause.ts";
import type {
  Breakpoint,
  Sample,
  Session,
  Step,
  Stop,
} from "../../../runtime/host/debugger/session.ts";
import { lastFrameOf, recordingSummary } from "../../../runtime/host/library/recording-head.ts";
import type { LocalSource } from "../../player/local-source.ts";
import type { Match } from "../../player/match.ts";
import { reasonOf } from "../../site/problem.ts";
import { throttled } from "../throttle.ts";
import { type Point, Points } from "./points.ts";
import { Replica } from "./replica.ts";

/** A place whose writes are asked about, as it was reached at some pause. */
export interface Asked {
  pause: Pause;
  place: Reference;
  name: string;
}

export interface Halt {
  pause: Pause;
  /** What led there. With neither, the player was paused at that frame. */
  stop?: Stop;
  write?: Write & Asked;
}

export interface Logged {
  line: Breakpoint;
  samples: Sample[];
  isCut: boolean;
}

/** How far a running match may get ahead of the search for its breakpoints. */
const FOLLOW_MS = 100;
const MOST_SAMPLES = 20_000;

export class Debugging extends EventTarget {
  readonly points: Points;
  /** What is wrong with a point, and what a log line has given. */
  readonly problems = new Map<Point, unknown>();
  readonly logged = new Map<Point, Logged>();
  isOpen = false;
  /** Undefined while the match runs. */
  halt: Halt | undefined;
  /** Of the last thing asked: its error, or that it was never written. */
  notice: { error: unknown } | { unwritten: string } | undefined;
  session: Session | undefined;

  readonly #local: LocalSource;
  readonly #replica: Replica;
  #turn: Promise<void> = Promise.resolve();
  #waiting = 0;
  /** What has failed or been stopped is not tried again until the author does something. */
  #hasFailed = false;
  /** While the author waits for something. A run can be told to pause, and the rest only dropped. */
  #work: { canPause: boolean; stop: AbortController } | undefined;
  /** The match and the frame that the player showed when `halt` was set. */
  #shown: { match: Match; frame: number } | undefined;
  /** The last halt, which a save comes back to. */
  #left: Halt | undefined;
  /** How far a running match has been searched for breakpoints. */
  #searched: Moment | undefined;
  #isLinked = location.hash.startsWith(RECORDING_FRAGMENT);

  constructor(local: LocalSource, game: string, lifetime: AbortSignal) {
    super();
    this.#local = local;
    this.#replica = new Replica(game);
    this.points = new Points(game);
    const followSoon = throttled(() => this.#follow(), FOLLOW_MS);
    const onEvent = () => {
      this.#notePlayer();
      followSoon();
    };
    for (const name of ["change", "update"] as const) local.on(name, lifetime, onEvent);
    local.on("listo", lifetime, () => this.#onOpened());
    lifetime.addEventListener("abort", () => this.#replica.close());
  }

  get files(): Record<string, string> {
    return this.#replica.files;
  }

  get isBusy(): boolean {
    return this.#work !== undefined;
  }

  show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.#changed();
    if (isOpen) this.#inTurn((session) => this.#look(session), true);
  }

  step(how: Step): void {
    this.#move(async (session, from) => this.#arrive(session, await session.step(from, how)));
  }

  run(backwards: boolean): void {
    this.#move(async (session, from) => {
      const work = { canPause: true, stop: new AbortController() };
      this.#work = work;
      const stop = await session.run(from, { backwards, signal: work.stop.signal });
      await this.#arrive(session, stop);
      const isUnfinished = stop.reason === "end" && this.halt?.pause.scoreboard?.resultado === null;
      if (isUnfinished) await this.#playOn();
    });
  }

  cancel(): void {
    if (this.#work?.canPause) this.#work.stop.abort();
    else this.#replica.close();
  }

  /** To the last write before the present moment. */
  goToWrite(asked: Asked): void {
    this.#move(async (session, from) => {
      const write = await asked.pause.findWrite(asked.place, asked.name, { from });
      if (!write) this.notice = { unwritten: asked.name };
      else
        await this.#stand({ pause: await session.pause(write.at), write: { ...write, ...asked } });
    });
  }

  goToSample({ line }: Logged, sample: Sample): void {
    this.#move(async (session) =>
      this.#arrive(session, { at: await session.momentOf(line, sample), reason: "step" }),
    );
  }

  /** To where the fault of a frame was thrown. */
  goToFault(frame: number): void {
    this.isOpen = true;
    this.#move(async (session) =>
      this.#arrive(session, await session.run(startOf(frame), { only: [] })),
    );
  }

  /** Takes a point away, or puts one on the line that it would take hold of. */
  toggle(file: string, line: number): void {
    this.notice = undefined;
    try {
      const held = this.points.at(file, line)
        ? line
        : (this.session?.breakpoint({ file, line }).mark.line ?? line);
      const point = this.points.at(file, held);
      if (point) this.points.remove(point);
      else this.points.add(file, held);
    } catch (error) {
      this.notice = { error };
    }
    this.pointsChanged();
  }

  pointsChanged(edited?: Point): void {
    this.points.keep();
    if (edited) this.logged.delete(edited);
    if (this.session) this.#arm(this.session);
    this.#changed();
    if (edited?.shown) this.#inTurn((session) => this.#sample(session), true);
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  /** Runs `work` after all that was asked before, on a session that is up to date. */
  #inTurn(work: (session: Session) => Promise<void>, isAwaited: boolean): void {
    this.#waiting++;
    this.#hasFailed = false;
    const run = async () => {
      const { match } = this.#local.controller;
      if (!match) return;
      if (isAwaited) this.#work = { canPause: false, stop: new AbortController() };
      if (isAwaited) this.#changed();
      await work(await this.#sessionOf(match));
    };
    const fail = (error: unknown) => {
      const { codigo } = reasonOf(error);
      this.#hasFailed = true;
      if (codigo !== "CERRADO") this.notice = { error };
      if (codigo === "MOTOR_AUSENTE") this.#replica.close();
    };
    this.#turn = this.#turn
      .then(run)
      .catch(fail)
      .then(() => {
        this.#waiting--;
        this.#work = undefined;
        if (this.isOpen) this.#changed();
        if (isAwaited) this.#follow();
      });
  }

  #move(work: (session: Session, from: Moment) => Promise<void>): void {
    const { controller } = this.#local;
    this.notice = undefined;
    this.#turn = this.#turn.then(() =>
      controller.halt().then(
        () => {},
        () => {},
      ),
    );
    this.#inTurn(
      (session) => work(session, this.halt?.pause.at ?? endOf(controller.match?.frame ?? 0)),
      true,
    );
  }

  async #sessionOf(match: Match): Promise<Session> {
    const before = this.files;
    const session = await this.#replica.sessionOf(match);
    if (session === this.session) return session;
    this.session = session;
    this.points.move(before, this.files);
    this.logged.clear();
    this.#arm(session);
    return session;
  }

  #arm(session: Session): void {
    this.problems.clear();
    session.breakpoints = this.points.all.flatMap((point) => {
      try {
        if (!point.shown) return [session.breakpoint(point, point.condition)];
        session.logLine(point, point.shown, point.condition);
      } catch (error) {
        this.problems.set(point, error);
      }
      return [];
    });
  }

  /** For the log lines that have no samples yet. */
  async #sample(session: Session): Promise<void> {
    for (const point of this.points.all) {
      if (!point.shown || this.logged.has(point) || this.problems.has(point)) continue;
      try {
        const line = session.logLine(point, point.shown, point.condition);
        const logged: Logged = { line, samples: [], isCut: false };
        for await (const more of session.samples(line, { most: MOST_SAMPLES })) {
          logged.samples = logged.samples.concat(more);
          logged.isCut = logged.samples.length > MOST_SAMPLES;
          if (logged.isCut) break;
        }
        this.logged.set(point, logged);
      } catch (error) {
        if (reasonOf(error).codigo === "CERRADO") throw error;
        this.problems.set(point, error);
      }
    }
  }

  async #arrive(session: Session, stop: Stop): Promise<void> {
    if (stop.problem) this.notice = { error: stop.problem };
    await this.#stand({ pause: await session.pause(stop.at), stop });
  }

  /** Shows a halt, and takes the player to its frame. */
  async #stand(halt: Halt): Promise<void> {
    const { controller } = this.#local;
    this.isOpen = true;
    this.#shown = undefined;
    this.halt = halt;
    this.#changed();
    try {
      const before = await controller.halt();
      if (before.frame !== halt.pause.frame) await controller.seek(halt.pause.frame);
      const match = await controller.halt();
      this.#shown = { match, frame: match.frame };
      this.#searched = halt.pause.at;
    } finally {
      if (!this.#shown) this.halt = undefined;
    }
  }

  /** Hands a person's match back, at the last frame that they played. */
  async #playOn(): Promise<void> {
    const { controller } = this.#local;
    const { playing } = controller;
    if (playing?.driver === "recording" && !playing.review) return;
    if (playing?.driver === "recording") await controller.takeOver();
    this.#local.resume();
  }

  /** The halt holds only while the player stays at its frame. */
  #notePlayer(): void {
    const { state, phase } = this.#local.controller;
    const { match } = state;
    if (match) this.#replica.note(match);
    // It is the debugger that is moving the player.
    if (this.halt && !this.#shown) return;
    const hasJumped = !match || match.target !== null;
    if (hasJumped) this.#searched = undefined;
    if (hasJumped || phase === "running") this.#hasFailed = false;
    const stays = match === this.#shown?.match && match?.frame === this.#shown?.frame;
    if (!this.halt || (stays && !hasJumped && phase !== "running")) return;
    // The match may have gone further by its next pause.
    if (this.#local.controller.driver === "person") this.logged.clear();
    this.#left = this.halt;
    this.halt = this.#shown = undefined;
    this.notice = undefined;
    if (this.isOpen) this.#changed();
  }

  #onOpened(): void {
    const { match } = this.#local.controller;
    if (!match || this.halt) return;
    const { play, frame } = match;
    const left = this.#left;
    this.#left = undefined;
    this.#searched = frame === 0 ? startOf(0) : endOf(frame);
    const isFault =
      play.driver === "recording" && recordingSummary(play.grabacion).partida.resultado === "error";
    if (this.#isLinked && isFault) this.goToFault(lastFrameOf(play.grabacion) - 1);
    this.#isLinked = false;
    if (!left?.stop || left.pause.frame !== frame || !this.isOpen) return;
    this.#inTurn(async (session) => {
      const stop = await session.run(startOf(left.pause.at[0]), { last: left.pause.at[0] });
      if (stop.reason !== "pause" && stop.reason !== "end") await this.#arrive(session, stop);
    }, true);
  }

  /** Keeps up with the player: stops it at a breakpoint that it has passed, or shows its pause. */
  #follow(): void {
    const { match, phase } = this.#local.controller;
    if (!match || match.target !== null || this.halt || this.#waiting > 0) return;
    const { juego, bot } = match.bundle;
    const isArmed =
      this.points.all.some(({ shown }) => !shown) ||
      [juego, bot].some((script) => script?.codigo.includes("debugger;"));
    const now = endOf(match.frame);
    // Behind its start card, a match has yet to be seen to begin.
    if (!this.#searched || (!isArmed && phase !== "ready")) this.#searched = now;
    if (compareMoments(this.#searched, now) < 0 && phase !== "ready")
      this.#inTurn((session) => this.#search(session), false);
    else if (this.isOpen && phase !== "running" && !this.#hasFailed)
      this.#inTurn((session) => this.#look(session), true);
  }

  async #search(session: Session): Promise<void> {
    const { match } = this.#local.controller;
    const from = this.#searched;
    if (!match || !from) return;
    const stop = await session.run(from, { last: match.frame });
    if (from !== this.#searched) return;
    this.#searched = stop.at;
    // Only the author's own stops open the debugger. A fault has its button in the log.
    if (stop.reason === "fault" && !this.isOpen) return;
    if (stop.reason !== "pause" && stop.reason !== "end") await this.#arrive(session, stop);
    else if (this.#local.controller.phase !== "running") setTimeout(() => this.#follow());
  }

  /** At the frame where the player is paused or, if the match ended in a fault, at its throw. */
  async #look(session: Session): Promise<void> {
    const { match, phase } = this.#local.controller;
    if (match && phase !== "running" && !this.halt) {
      const { frame, ending } = match;
      const stop = ending?.error && (await session.run(startOf(frame), { only: [] }));
      const pause = await session.pause(stop ? stop.at : endOf(frame));
      const { controller } = this.#local;
      if (controller.match !== match || match.frame !== frame || controller.phase === "running")
        return;
      this.halt = { pause, stop };
      this.#shown = { match, frame };
      this.#changed();
    }
    if (phase !== "running") await this.#sample(session);
  }
}
