// The states of a match on this device, and what leads from one to another. It touches no element.

import type { Entrada, Marcador, Paquete } from "../../runtime/host/contract/types.ts";
import { type MatchLink, matchLink } from "../match/link.ts";
import { discarded } from "../match/rpc.ts";
import { problem, type Reason, reasonOf } from "../site/problem.ts";
import { type Audience, Match } from "./match.ts";
import { type Opening, type Play, tableOf } from "./play.ts";

export type State =
  /** `wish` is what was last asked meanwhile, to be done once it is open. */
  | { phase: "loading"; match?: Match; wish?: "play" | "pause" }
  | { phase: "ready" | "running" | "paused"; match: Match }
  /** The device is changing hands. Only `reveal` goes on from here. */
  | { phase: "passing"; match: Match; seat: number }
  | { phase: "ended"; match: Match; ending: Marcador }
  | { phase: "failed"; match?: undefined; failure: Reason };

export interface Surroundings extends Audience {
  /** What is pressed in the frame due at `time`. */
  sample(time: number): Entrada;
  /** The start card is about to be left. It may open the match anew. */
  starting(): void;
}

/** Above this speed, sounds and sparks would only be noise. */
export const FASTEST_WITH_EFFECTS = 2;

export class Controller {
  state: State = { phase: "loading" };

  readonly #around: Surroundings;
  /** The Worker, which outlives the matches of one bundle. */
  #engine: { link: MatchLink; bundle?: Paquete } | null = null;
  #speed = 1;
  /** Whoever waits for the match to open. */
  #waiting: (() => void)[] = [];

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  get phase(): State["phase"] {
    return this.state.phase;
  }

  /** The match, if there is one to act on. */
  get match(): Match | undefined {
    return this.phase === "loading" ? undefined : this.state.match;
  }

  /** Of the match that is open or opening. */
  get playing(): Play | undefined {
    return this.state.match?.play;
  }

  get driver(): Play["driver"] {
    return this.playing?.driver ?? "person";
  }

  get speed(): number {
    return this.driver === "person" ? 1 : this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    this.#around.changed();
  }

  /** Drops the match, for another that is on its way. The engine starts to download meanwhile. */
  suspend(): void {
    this.#idleEngine();
    this.#enter({ phase: "loading" });
  }

  async begin(bundle: Paquete, opening: Opening): Promise<void> {
    const match = new Match(this.#connect(bundle), bundle, opening.play, this.#around);
    const { state } = this;
    const wish = state.phase === "loading" ? state.wish : undefined;
    const loading: State = { phase: "loading", match, wish };
    this.#enter(loading);
    await this.#guarded(async () => {
      await match.open(opening);
      const { phase } = opening;
      const wished = { play: "running", pause: phase === "ready" ? phase : "paused" } as const;
      this.#rest(match, loading.wish ? wished[loading.wish] : phase);
    });
  }

  play(): void {
    if (this.phase === "ready") this.#around.starting();
    const { state, match } = this;
    if (state.phase === "loading") state.wish = "play";
    if (!match || state.phase === "running" || state.phase === "passing") return;
    if (match.atEnd && match.play.driver === "person") return;
    // The start card has told the others to look away from the first player's hand.
    if (state.phase === "ready" && match.frame === 0 && match.hotSeat.awaited === 1)
      match.hotSeat.passed();
    if (!match.atEnd) {
      this.#rest(match, "running");
      return;
    }
    void this.seek(0);
    this.#enter({ phase: "running", match });
  }

  pause(): void {
    const { state } = this;
    if (state.phase === "loading") state.wish = "pause";
    if (state.phase === "running") this.#rest(state.match, "paused");
  }

  /** Pauses, and gives the match once the frames that were on their way have been shown. */
  async halt(): Promise<Match> {
    this.pause();
    const match = await this.#opened();
    await match.settle();
    return match;
  }

  /** The one whose turn it is has the device. */
  reveal(): void {
    const { state } = this;
    if (state.phase !== "passing") return;
    state.match.hotSeat.passed();
    this.#rest(state.match, "running");
  }

  /** Goes to a frame. A person's own match first becomes a playback of itself. */
  async seek(frame: number): Promise<void> {
    const { match } = this.state;
    const played = this.driver === "person";
    if (match && match.target !== null && (this.match || !played)) return match.aim(frame);
    if (!match || !this.match) return;
    if (played) return this.review(frame, "paused");
    await this.#guarded(async () => {
      await match.travel(frame);
      this.#rest(match, this.phase === "running" ? "running" : "paused");
    });
  }

  /** Pauses, and moves by some frames either way. */
  async nudge(frames: number): Promise<void> {
    this.pause();
    const { match } = this.state;
    if (!match) return;
    if (frames !== 1 || match.target !== null)
      return this.seek((match.target ?? match.frame) + frames);
    if (!this.match || this.phase === "passing" || match.atEnd) return;
    this.#rest(match, "paused");
    await this.#guarded(() => this.step([performance.now()]));
  }

  async step(times: number[]): Promise<void> {
    const { match } = this;
    if (!match || times.length === 0) return;
    await match.step(times, this.#around.sample, this.speed <= FASTEST_WITH_EFFECTS);
    if (match.target === null && (match.atEnd || match.hotSeat.awaited))
      this.#rest(match, "paused");
  }

  /** Plays back the match so far. */
  async review(frame: number, phase: Opening["phase"]): Promise<void> {
    const { match } = this;
    if (!match) return;
    match.aim(frame);
    await this.#guarded(async () => {
      const grabacion = await match.recording();
      const review = match.ending ? "finished" : "unfinished";
      const play = { ...tableOf(match.play), driver: "recording", grabacion, review } as const;
      await this.begin(match.bundle, { play, frame: match.target ?? frame, phase });
    });
  }

  async takeOver(): Promise<void> {
    if (this.match?.target !== null) return;
    await this.#guarded(async () => {
      const match = await this.halt();
      if (match.ending || match.target !== null) return;
      await match.handOver();
      this.#rest(match, "ready");
    });
  }

  /** As `Match.recording`, once one is open. */
  async recording(): Promise<string> {
    return (await this.#opened()).recording();
  }

  fail(error: unknown): void {
    const failure = reasonOf(error);
    if (failure.codigo === "CERRADO") return;
    this.#engine?.link.close();
    this.#enter({ phase: "failed", failure });
  }

  /** For good. Nobody is told. */
  close(): void {
    this.#engine?.link.close();
    this.#become({ phase: "failed", failure: discarded().reason });
  }

  async #opened(): Promise<Match> {
    if (this.phase === "loading") await new Promise<void>((wake) => this.#waiting.push(wake));
    if (!this.match) throw problem("SIN_PARTIDA", "nada-que-grabar");
    return this.match;
  }

  /** Goes to `phase`, unless the match has ended or the device must change hands first. */
  #rest(match: Match, phase: Opening["phase"]): void {
    const { ending, hotSeat } = match;
    const seat = phase === "ready" ? 0 : hotSeat.awaited;
    if (ending) this.#enter({ phase: "ended", match, ending });
    else this.#enter(seat ? { phase: "passing", match, seat } : { phase, match });
  }

  #become(state: State): void {
    if (state.match !== this.state.match) this.state.match?.close();
    this.state = state;
    if (state.phase !== "loading") for (const wake of this.#waiting.splice(0)) wake();
  }

  #enter(state: State): void {
    this.#become(state);
    this.#around.changed();
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.fail(error));
  }

  #idleEngine() {
    if (this.#engine?.link.closed !== false) this.#engine = { link: matchLink() };
    return this.#engine;
  }

  #connect(bundle: Paquete): MatchLink {
    if (this.#engine?.bundle && this.#engine.bundle !== bundle) this.#engine.link.close();
    const engine = this.#idleEngine();
    // If it is refused, so is the match's start.
    if (!engine.bundle) engine.link.call("open", bundle).catch(() => undefined);
    engine.bundle = bundle;
    return engine.link;
  }
}
