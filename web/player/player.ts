// The one player. It asks a source for frames at the screen's pace, and shows and sounds them on a stage.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import { Pacer } from "../match/pacer.ts";
import { Progress } from "./progress.ts";
import { PHASE_NAMES, type Phase, type Source } from "./source.ts";
import { Stage, type StageSettings } from "./stage.ts";

/** Effects move on by no more than this after a stall. */
const LONGEST_STEP_MS = 100;

export class Player {
  readonly stage: Stage;
  readonly progress: Progress;
  /** The source applies its changes to it, and then calls `show`. */
  readonly scene = new Scene();

  readonly #source: Source;
  readonly #pacer = new Pacer();
  #phase: Phase | null = null;
  #hasScene = false;
  #asking = false;
  #refresh = 0;
  #lastRefresh: number | null = null;

  constructor(source: Source, settings: StageSettings) {
    this.#source = source;
    this.stage = new Stage(source, () => this.redraw(), settings);
    this.progress = new Progress(this.stage);
  }

  /** The scene has moved on. */
  show(effects: readonly Efecto[], fingerprint = ""): void {
    const { stage } = this;
    const { audible } = this.#attune();
    this.#hasScene = true;
    for (const effect of effects) {
      stage.painter?.show(effect);
      if (audible) stage.speakers.play(effect);
    }
    Object.assign(stage.element.dataset, { cuadro: this.scene.cuadro, huella: fingerprint });
  }

  /** The source's `showing` is another. */
  changed(): void {
    const { hands, element } = this.stage;
    const { phase } = this.#attune();
    if (phase === this.#phase) return;
    this.#phase = phase;
    this.#lastRefresh = null;
    if (phase === "loading") hands.release();
    if (phase === "running") hands.resume();
    element.dataset.estado = PHASE_NAMES[phase];
  }

  /** Asks for the scene to be drawn at the next refresh. */
  redraw(): void {
    if (this.stage.destroyed) return;
    this.#refresh ||= requestAnimationFrame((now) => this.#onRefresh(now));
  }

  destroy(): void {
    cancelAnimationFrame(this.#refresh);
    this.stage.destroy();
  }

  #attune() {
    const { painter, hands, speakers } = this.stage;
    const { showing } = this.#source;
    if (painter) painter.seat = showing.seat;
    speakers.seat = showing.seat;
    hands.seat(showing.people);
    speakers.follow(showing.phase === "running" && showing.audible ? this.scene : null);
    this.redraw();
    return showing;
  }

  /** Draws what the last refresh asked the source for, and asks for what the next one will draw. */
  #onRefresh(now: number): void {
    const source = this.#source;
    const pacer = this.#pacer;
    const { phase, flowing, speed, share } = source.showing;
    this.#refresh = 0;
    pacer.speed = speed;
    if (this.#lastRefresh === null) pacer.restart(now);
    const moving = flowing || phase === "ended";
    const ms = moving ? Math.min(LONGEST_STEP_MS, now - (this.#lastRefresh ?? now)) : 0;
    this.#lastRefresh = now;
    const asks = flowing && !this.#asking;
    const seen = this.#hasScene && phase !== "loading" && phase !== "failed";
    try {
      source.follow();
      const between = share ?? (asks ? pacer.share : 1);
      const lively = seen && this.stage.draw(this.scene, between, (ms / 1000) * speed);
      if (asks) void this.#ask(now);
      if (flowing || (lively && moving)) this.redraw();
    } catch (error) {
      source.fail(error);
    }
  }

  async #ask(now: number): Promise<void> {
    const source = this.#source;
    this.#asking = true;
    await source.advance(this.#pacer.due(now), now).catch((error) => source.fail(error));
    this.#asking = false;
  }
}
