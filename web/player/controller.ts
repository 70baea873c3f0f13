// Runs a match from the page: its phases, its pace, and seeking. It touches no element.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type {
  Campo,
  Dificultad,
  Entrada,
  Marcador,
  OpcionesDePartida,
  Paquete,
  Veredicto,
} from "../../runtime/host/contract/types.ts";
import { recordingHead, recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import { Link } from "../match/link.ts";
import type { Calls, Update } from "../match/messages.ts";
import { Pacer } from "../match/pacer.ts";
import { problem, type Reason, reasonOf } from "../site/problem.ts";

export type Phase = "loading" | "ready" | "running" | "paused" | "ended" | "failed";
export type Driver = "person" | "bot" | "recording";

/** The core's, or why the page could not get one. */
export type Verdict = Veredicto | ({ valida: false } & Reason);

/** How to open a match. */
export interface Opening {
  options: OpcionesDePartida;
  /** The frame to go to first. */
  frame?: number;
  /** A recording to race. */
  ghost?: string;
  /** Hand the controls to the person once there. */
  takeOver?: boolean;
  phase: "ready" | "running" | "paused";
  /** It is the match that was open, played back. */
  review?: boolean;
}

export interface Surroundings {
  /** What is pressed in the frame due at `time`. */
  sample(time: number): Entrada;
  /** As `Painter.draw`. Returns whether effects are still moving. */
  draw(scene: Scene, share: number, seconds: number): boolean;
  /** `jumped`: the match was opened or sought, and did not play its way here. */
  updated(update: Update, effects: Efecto[], jumped: boolean): void;
  /** The phase, the driver or the verdict is another. */
  changed(): void;
}

/** Above this speed, sounds and sparks would only be noise. */
export const FASTEST_WITH_EFFECTS = 2;

export class Controller {
  phase: Phase = "loading";
  driver: Driver = "person";
  options: OpcionesDePartida = {};
  seed = 0;
  difficulty: Dificultad = "normal";
  readonly scene = new Scene();
  fingerprint = "";
  ending: Marcador | null = null;
  failure: Reason | null = null;
  /** Whether the recording's fingerprints hold; null while that is being checked. */
  verdict: Verdict | null = null;
  /** The last frame known: the match's own, or the furthest reached so far. */
  length = 0;
  /** Where a seek is heading. */
  target: number | null = null;
  /** Whether the match is the one before it, played back. */
  reviewing = false;
  /** Whether a recording's inputs are being played on another version than their own. */
  transplanted = false;

  readonly #around: Surroundings;
  readonly #pacer = new Pacer();
  #bundle: Paquete | null = null;
  #link: Link | null = null;
  #scout: Link | null = null;
  /** Counts the matches opened. An answer about an earlier one is dropped. */
  #epoch = 0;
  /** What was last asked while the match was opening, to be done once it is open. */
  #wish: "play" | "pause" | null = null;
  /** Whoever waits for the match to open. */
  #waiting: (() => void)[] = [];
  #stepping = false;
  /** A recording plays no further. */
  #limit = Number.POSITIVE_INFINITY;
  #refresh = 0;
  #lastRefresh: number | null = null;

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  get frame(): number {
    return this.scene.cuadro;
  }

  /** Whether there is a match to act on. */
  get open(): boolean {
    return this.phase !== "loading" && this.phase !== "failed";
  }

  get speed(): number {
    return this.#pacer.speed;
  }

  set speed(speed: number) {
    this.#pacer.speed = speed;
    this.#around.changed();
  }

  /** Drops the match, for another that is on its way. The engine starts to download meanwhile. */
  suspend(): void {
    if (this.#link?.closed !== false) [this.#link, this.#bundle] = [new Link(), null];
    this.#wish = this.target = null;
    this.reviewing = false;
    this.#drop();
  }

  async begin(bundle: Paquete, opening: Opening): Promise<void> {
    const { options, frame = 0, ghost, takeOver, phase } = opening;
    this.options = options;
    this.driver = options.grabacion !== undefined ? "recording" : options.bot ? "bot" : "person";
    this.reviewing = opening.review === true;
    this.target = frame;
    this.#drop();
    await this.#guarded(async () => {
      await this.#connect(bundle);
      const first = await this.#ask("start", options, this.driver !== "person" || frame > 0, ghost);
      this.#describe(bundle, options);
      this.#take(first, true);
      await this.#travel(this.target ?? frame);
      if (this.driver === "person" ? frame > 0 : takeOver) await this.#handOver();
      if (this.driver === "person") this.#pacer.speed = 1;
      if (this.driver === "bot" ? !this.ending : this.driver === "recording" && !this.transplanted)
        void this.#scoutAhead(bundle, options);
      const wished = { play: "running", pause: phase === "ready" ? phase : "paused" } as const;
      const next = this.#wish ? wished[this.#wish] : phase;
      this.#wish = null;
      this.#enter(this.ending ? "ended" : next);
    });
  }

  play(): void {
    if (this.phase === "loading") this.#wish = "play";
    if (!this.open || this.phase === "running") return;
    const atEnd = this.ending !== null || this.frame >= this.#limit;
    if (atEnd && this.driver === "person") return;
    if (atEnd) void this.seek(0);
    this.#enter("running");
  }

  pause(): void {
    if (this.phase === "loading") this.#wish = "pause";
    if (this.phase === "running") this.#enter("paused");
  }

  /** Goes to a frame. A person's own match first becomes a playback of itself. */
  async seek(frame: number): Promise<void> {
    if (this.target !== null && (this.open || this.driver !== "person")) {
      this.target = this.#reachable(frame);
      return;
    }
    if (!this.open) return;
    if (this.driver === "person") return this.review(frame, "paused");
    await this.#guarded(async () => {
      await this.#travel(frame);
      this.#enter(this.ending ? "ended" : this.phase === "running" ? "running" : "paused");
    });
  }

  /** Pauses, and moves by some frames either way. */
  async nudge(frames: number): Promise<void> {
    this.pause();
    if (frames !== 1 || this.target !== null)
      return this.seek((this.target ?? this.frame) + frames);
    if (!this.open || this.ending || this.frame >= this.#limit) return;
    this.#enter("paused");
    await this.#step([performance.now()]);
  }

  /** Plays back the match so far. */
  async review(frame: number, phase: Opening["phase"]): Promise<void> {
    this.target = Math.max(0, frame);
    await this.#guarded(async () => {
      const options = { grabacion: await this.recording(), medir: this.options.medir };
      const opening = { options, frame: this.target ?? frame, phase, review: true };
      if (this.#bundle) await this.begin(this.#bundle, opening);
    });
  }

  async takeOver(): Promise<void> {
    if (!this.open || this.ending || this.target !== null) return;
    await this.#guarded(async () => {
      await this.#handOver();
      this.#enter("ready");
    });
  }

  /** The recording being played back, or else that of the match so far. */
  async recording(): Promise<string> {
    if (this.phase === "loading") await new Promise<void>((wake) => this.#waiting.push(wake));
    if (!this.open) throw problem("SIN_PARTIDA", "nada-que-grabar");
    const isOwn = this.driver !== "recording" || this.transplanted;
    return isOwn ? this.#ask("recording") : (this.options.grabacion ?? "");
  }

  fields(): Promise<Campo[]> {
    return this.#ask("fields");
  }

  fail(error: unknown): void {
    const reason = reasonOf(error);
    if (reason.codigo === "CERRADO") return;
    this.failure = reason;
    this.close();
    this.#enter("failed");
  }

  /** Asks for the scene to be drawn at the next refresh. */
  redraw(): void {
    this.#refresh ||= requestAnimationFrame((now) => this.#onRefresh(now));
  }

  close(): void {
    this.#epoch++;
    this.#link?.close();
    this.#scout?.close();
    cancelAnimationFrame(this.#refresh);
    this.#refresh = 0;
    this.target = null;
    this.#setPhase("failed");
  }

  #drop(): void {
    this.#epoch++;
    this.#scout?.close();
    this.#stepping = false;
    this.#limit = Number.POSITIVE_INFINITY;
    this.ending = this.failure = this.verdict = null;
    this.#enter("loading");
  }

  #setPhase(phase: Phase): void {
    if (phase !== this.phase) this.#lastRefresh = null;
    this.phase = phase;
    if (phase !== "loading") for (const wake of this.#waiting.splice(0)) wake();
  }

  #enter(phase: Phase): void {
    this.#setPhase(phase);
    this.#around.changed();
    this.redraw();
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.fail(error));
  }

  async #ask<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) {
    const epoch = this.#epoch;
    const answer = this.#link?.call(name, ...args);
    await Promise.allSettled([answer]);
    if (!answer || epoch !== this.#epoch) throw problem("CERRADO", "partida-descartada");
    return answer;
  }

  async #connect(bundle: Paquete): Promise<void> {
    if (this.#bundle === bundle && this.#link?.closed === false) return;
    if (this.#bundle || this.#link?.closed !== false) {
      this.#link?.close();
      this.#link = new Link();
    }
    this.#bundle = bundle;
    await this.#ask("open", bundle);
  }

  /** Call it once the core has accepted the options: only then is a recording known to be sound. */
  #describe({ identidad }: Paquete, options: OpcionesDePartida): void {
    this.transplanted = (recordingHead(options.grabacion)?.identidad ?? identidad) !== identidad;
    const recording = options.grabacion === undefined ? null : recordingSummary(options.grabacion);
    this.seed = (recording ?? options).semilla ?? 1;
    this.difficulty = (recording ?? options).dificultad ?? "normal";
    this.length = recording?.partida.cuadros ?? 0;
    // The frame in which a script faulted may not have been counted.
    if (recording) this.#limit = this.length + Number(recording.partida.resultado === "error");
  }

  /**
   * A second worker plays the whole match, so that watching it need not wait: it checks a
   * recording, or finds how long the bot's match is.
   */
  async #scoutAhead(bundle: Paquete, options: OpcionesDePartida): Promise<void> {
    const scout = new Link();
    this.#scout = scout;
    try {
      await scout.call("open", bundle);
      if (options.grabacion === undefined) this.length = await scout.call("measure", options);
      else this.verdict = await scout.call("verify", options.grabacion);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason.codigo === "CERRADO") return;
      this.verdict = { valida: false, ...reason, codigo: "SIN_VEREDICTO" };
    }
    scout.close();
    this.#around.changed();
  }

  async #handOver(): Promise<void> {
    this.driver = "person";
    this.#scout?.close();
    this.#limit = Number.POSITIVE_INFINITY;
    this.#pacer.speed = 1;
    await this.#ask("takeOver");
    this.length = this.frame;
  }

  #reachable(frame: number): number {
    return Math.max(0, Math.min(frame, this.#limit));
  }

  async #travel(frame: number): Promise<void> {
    this.target = this.#reachable(frame);
    // A step that is under way would move the match after it had been judged to be there.
    const arrived = (target: number) =>
      !this.#stepping && (this.frame === target || (this.ending && this.frame < target));
    while (this.target !== null && !arrived(this.target))
      this.#take(await this.#ask("seek", this.target), true);
    this.target = null;
  }

  #take(update: Update, jumped: boolean): void {
    const effects = update.scenes.flatMap((changes) => this.scene.apply(changes));
    this.fingerprint = update.fingerprint;
    this.ending = update.ending;
    this.length = Math.max(this.length, this.frame);
    this.#around.updated(update, effects, jumped);
    this.redraw();
  }

  async #step(times: number[]): Promise<void> {
    const inputs = times
      .slice(0, this.#limit - this.frame)
      .map((time) => (this.driver === "person" ? this.#around.sample(time) : {}));
    await this.#guarded(async () => {
      this.#stepping = true;
      const update = await this.#ask("step", inputs, this.speed <= FASTEST_WITH_EFFECTS);
      this.#stepping = false;
      this.#take(update, false);
      if (this.target !== null) return;
      if (this.ending) this.#enter("ended");
      else if (this.frame >= this.#limit) this.pause();
    });
  }

  /** Draws what the last refresh asked the worker for, and asks for what the next one will draw. */
  #onRefresh(now: number): void {
    this.#refresh = 0;
    if (this.#lastRefresh === null) this.#pacer.restart(now);
    const moving = this.phase === "running" || this.phase === "ended";
    const seconds = moving
      ? (Math.min(100, now - (this.#lastRefresh ?? now)) / 1000) * this.speed
      : 0;
    this.#lastRefresh = now;
    const flowing = this.phase === "running" && this.target === null && !this.#stepping;
    const share = flowing ? this.#pacer.share : 1;
    try {
      const lively = this.phase !== "failed" && this.#around.draw(this.scene, share, seconds);
      const times = flowing ? this.#pacer.due(now) : [];
      if (times.length > 0) void this.#step(times);
      if (this.phase === "running" || (lively && moving)) this.redraw();
    } catch (error) {
      this.fail(error);
    }
  }
}
