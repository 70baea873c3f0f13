// One match in its Worker, as the page knows it. Another match is another of these.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Entrada, Marcador, Paquete, Veredicto } from "../../runtime/host/contract/types.ts";
import {
  lastFrameOf,
  recordingHead,
  recordingSummary,
} from "../../runtime/host/library/recording-head.ts";
import type { Scene } from "../../runtime/host/library/scene.ts";
import type { Update } from "../match/hosted-match.ts";
import { type MatchLink, matchLink } from "../match/link.ts";
import { discarded } from "../match/rpc.ts";
import { type Reason, reasonOf } from "../site/problem.ts";
import { HotSeat } from "./hot-seat.ts";
import { coreOptions, ghostOf, type Opening, type Play, tableOf } from "./play.ts";

/** The core's, or why the page could not get one. */
export type Verdict = Veredicto | ({ valida: false } & Reason);

export interface Audience {
  readonly scene: Scene;
  /** Whether the script is timed. */
  readonly measured: boolean;
  /** `jumped`: the match was opened or sought, and did not play its way here. */
  updated(update: Update, effects: Efecto[], jumped: boolean): void;
  /** The state, the play, the length or the verdict is another. */
  changed(): void;
}

export class Match {
  readonly bundle: Paquete;
  readonly hotSeat = new HotSeat();
  play: Play;
  ending: Marcador | null = null;
  /** Whether the recording's fingerprints hold; null while that is being checked. */
  verdict: Verdict | null = null;
  /** The last frame known: the match's own, or the furthest reached so far. */
  length = 0;
  /** Where a seek is heading. No frames are played meanwhile. */
  target: number | null = 0;
  /** Whether a recording's inputs are being played on another version than their own. */
  transplanted = false;

  readonly #link: MatchLink;
  readonly #audience: Audience;
  /** A recording plays no further. */
  #limit = Number.POSITIVE_INFINITY;
  /** A second Worker, and the recording of the whole match if it plays that through. */
  #scout: { link: MatchLink; whole: Promise<string | undefined> } | null = null;
  #closed = false;

  /** `link` has been asked to open `bundle`. */
  constructor(link: MatchLink, bundle: Paquete, play: Play, audience: Audience) {
    this.#link = link;
    this.bundle = bundle;
    this.play = play;
    this.#audience = audience;
  }

  get frame(): number {
    return this.#audience.scene.cuadro;
  }

  get atEnd(): boolean {
    return this.ending !== null || this.frame >= this.#limit;
  }

  async open({ frame = 0, takeOver }: Opening): Promise<void> {
    const { play } = this;
    const played = play.driver === "person";
    const options = { ...coreOptions(play), medir: this.#audience.measured };
    this.target = frame;
    const { first, ...table } = await this.#ours(
      this.#link.call("start", options, !played || frame > 0, ghostOf(play)),
    );
    // The first rules record no seats.
    this.play = { ...play, ...table, jugadores: Math.min(play.jugadores, table.jugadores) };
    if (play.driver === "recording") this.#measure(play.grabacion);
    this.#take(first, true);
    if (this.target) await this.travel(this.target);
    this.target = null;
    const arrived = (this.ending?.error?.cuadro ?? this.frame) >= frame;
    if (played ? frame > 0 : takeOver && arrived) await this.handOver();
    else if (!played) this.#scoutAhead();
  }

  /** Plays a frame for each of `times`, as far as there are any. */
  async step(times: number[], sample: (time: number) => Entrada, withEffects: boolean) {
    const inputs = times
      .slice(0, Math.max(0, this.#limit - this.frame))
      .map((time) => (this.play.driver === "person" ? sample(time) : {}));
    this.#take(await this.#ours(this.#link.call("step", inputs, withEffects)), false);
  }

  /** Gives a seek that is under way another frame to head for. */
  aim(frame: number): void {
    this.target = Math.max(0, Math.min(frame, this.#limit));
  }

  async travel(frame: number): Promise<void> {
    this.aim(frame);
    // It asks at least once, since a step that is under way may yet move the match.
    for (let { target } = this; target !== null; { target } = this) {
      this.#take(await this.#ours(this.#link.call("seek", target)), true);
      const wanted = this.target ?? target;
      if (this.frame === wanted || (this.ending && this.frame < wanted)) this.target = null;
    }
  }

  /** Resolves once the frames that were asked for have been shown. */
  settle(): Promise<void> {
    return this.#ours(this.#link.call("settle"));
  }

  async handOver(): Promise<void> {
    await this.#ours(this.#link.call("takeOver"));
    const { play } = this;
    const ajustes = play.driver === "recording" ? undefined : play.ajustes;
    this.play = { ...tableOf(play), driver: "person", own: false, ajustes };
    this.#scout?.link.close();
    this.#scout = null;
    this.#limit = Number.POSITIVE_INFINITY;
    this.length = this.frame;
    if (!this.ending) this.hotSeat.follow(this.#audience.scene, this.play);
  }

  /** The recording being played back, or else that of the match so far. */
  async recording(): Promise<string> {
    const { play } = this;
    if (play.driver === "recording" && !this.transplanted) return play.grabacion;
    return this.#ours(this.#link.call("recording"));
  }

  /** The recording of all that the timeline shows. */
  async wholeRecording(): Promise<string> {
    return (await this.#scout?.whole) ?? this.recording();
  }

  fields() {
    return this.#ours(this.#link.call("fields"));
  }

  close(): void {
    this.#closed = true;
    this.#scout?.link.close();
  }

  /** An answer that comes after the match was closed is dropped. */
  async #ours<Answer>(answer: Promise<Answer>): Promise<Answer> {
    await Promise.allSettled([answer]);
    if (this.#closed) throw discarded();
    return answer;
  }

  /** Only a recording that the core has accepted is known to be sound. */
  #measure(recording: string): void {
    this.transplanted = recordingHead(recording)?.identidad !== this.bundle.identidad;
    this.length = recordingSummary(recording).partida.cuadros;
    this.#limit = lastFrameOf(recording);
  }

  #take(update: Update, jumped: boolean): void {
    const { scene } = this.#audience;
    const effects = update.scenes.flatMap((changes) => scene.apply(changes));
    this.ending = update.ending;
    this.length = Math.max(this.length, this.frame);
    if (!this.ending) this.hotSeat.follow(scene, this.play);
    this.#audience.updated(update, effects, jumped);
  }

  /** A second Worker checks the recording or plays the match through, so watching need not wait. */
  #scoutAhead(): void {
    const link = matchLink();
    const { play } = this;
    const scout = async () => {
      await link.call("open", this.bundle);
      if (play.driver === "recording" && !this.transplanted) {
        this.verdict = await link.call("verify", play.grabacion);
        return undefined;
      }
      const { frames, recording } = await link.call("playThrough", coreOptions(play), this.#limit);
      this.length = frames;
      return recording;
    };
    const whole = scout().catch((error) => {
      this.verdict = { valida: false, ...reasonOf(error), codigo: "SIN_VEREDICTO" };
      return undefined;
    });
    this.#scout = { link, whole };
    void whole.then(() => {
      link.close();
      if (!this.#closed) this.#audience.changed();
    });
  }
}
