// The toolbar and, for a bot or a recording, the timeline.

import { button, fill, h, refill, setText } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { clockText, reasonText, scoreText, type Words } from "../words/words.ts";
import type { Match } from "./match.ts";
import type { Remote } from "./remote.ts";
import { relabel, StageTools, tool } from "./stage-tools.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function statusText({ play, verdict, transplanted }: Match, words: Words): string {
  const { driver, semilla: seed } = play;
  const { bar } = words;
  if (driver !== "recording") return driver === "bot" ? bar.botPlays(seed) : bar.personPlays(seed);
  if (transplanted) return bar.otherVersion;
  if (!verdict) return bar.checking;
  if (verdict.valida) return verdict.asistida ? bar.validAssisted : bar.valid;
  const say = verdict.codigo === "SIN_VEREDICTO" ? bar.unchecked : bar.invalid;
  return say(reasonText(verdict, words));
}

export class Bar {
  readonly element: HTMLElement;
  readonly #local: Remote;
  readonly #pause = tool(() => this.#local.pauseOrResume(), "essential");
  readonly #restart = tool(() => {
    const { controller } = this.#local;
    return controller.driver === "person"
      ? this.#local.retry()
      : controller.seek(0).then(() => controller.play());
  });
  readonly #save = tool(() => this.#local.download());
  readonly #stageTools: StageTools;
  readonly #back = tool(() => this.#local.controller.nudge(-1));
  readonly #forward = tool(() => this.#local.controller.nudge(1));
  readonly #takeOver = button({ class: "button small" }, () => this.#local.controller.takeOver());
  readonly #slider = h("input", { type: "range", min: 0, step: 1 });
  readonly #speed = h("select");
  readonly #position = h("span", { class: "position" });
  readonly #status = h("span", { class: "status", role: "status" });
  /** A game may have nothing to draw of a ghost. */
  readonly #ghost = h("span", { class: "ghost essential", hidden: true });
  readonly #ghostScore = h("span");
  readonly #timeline = h("div", { class: "timeline" });

  constructor(local: Remote) {
    this.#local = local;
    const { controller, stage } = local;
    this.#stageTools = new StageTools(stage);
    this.#slider.addEventListener("input", () => {
      if (controller.driver !== "person") void controller.seek(this.#slider.valueAsNumber);
    });
    // Rewinding one's own match reopens it, which is too slow to follow a drag.
    this.#slider.addEventListener(
      "pointerdown",
      () => controller.driver === "person" && controller.pause(),
    );
    this.#slider.addEventListener("change", () => {
      if (controller.driver === "person") void controller.seek(this.#slider.valueAsNumber);
    });
    this.#speed.addEventListener("change", () => {
      controller.speed = Number(this.#speed.value);
    });
    fill(this.#ghost, icon("ghost"), this.#ghostScore);
    fill(this.#timeline, this.#back, this.#forward, this.#slider, this.#position, this.#speed);
    const tools = h(
      "div",
      { class: "tools" },
      this.#pause,
      this.#restart,
      this.#takeOver,
      this.#stageTools.moves,
      this.#status,
      this.#ghost,
      !local.settings.solo && this.#save,
      this.#stageTools.sound,
      this.#stageTools.fullScreen,
    );
    this.element = h("div", { class: "bar" }, this.#timeline, tools);
  }

  /** Follows a change of phase, driver or language. */
  refresh(): void {
    const local = this.#local;
    const { controller, settings } = local;
    const { phase, driver, match, speed } = controller;
    const open = match !== undefined;
    const { words, manifest } = local.stage;
    const { bar } = words;
    const playing = driver === "person";
    const running = phase === "running";
    relabel(this.#pause, running ? "pause" : "play", running ? bar.pause : bar.resume);
    relabel(this.#restart, "restart", bar.restart);
    relabel(this.#save, "download", bar.download);
    relabel(this.#back, "back", bar.previousFrame);
    relabel(this.#forward, "forward", bar.nextFrame);
    setText(this.#takeOver, bar.takeOver);
    this.#slider.ariaLabel = bar.frame;
    this.#speed.ariaLabel = bar.speed;
    this.#ghost.title = words.online.ghostScore;
    const unwanted = manifest ? manifest.pagina?.barra === false : settings.solo === true;
    this.element.hidden = unwanted && playing && !settings.preview;
    this.#pause.disabled = !open || phase === "passing" || (phase === "ended" && playing);
    this.#restart.hidden = !local.mayRestart;
    this.#restart.disabled = this.#save.disabled = !open;
    this.#takeOver.hidden = this.#speed.hidden = playing;
    this.#takeOver.disabled = !open || phase === "ended";
    this.#timeline.hidden = playing && !settings.preview;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    refill(this.#speed, ...speeds.map((value) => h("option", { value }, `${value}×`)));
    this.#speed.value = String(speed);
    setText(this.#status, match && !settings.solo ? statusText(match, words) : "");
    this.#status.dataset.valida = String(
      (driver === "recording" ? match?.verdict?.valida : null) ?? "",
    );
    this.follow();
  }

  /** Follows the match from frame to frame. */
  follow(): void {
    const { match } = this.#local.controller.state;
    const { painter, words } = this.#local.stage;
    this.#ghost.hidden = !painter?.ghost || match?.ending !== null;
    if (painter?.ghost) setText(this.#ghostScore, scoreText(painter.ghost.puntaje, words));
    this.#stageTools.follow(this.#local.player.scene);
    if (this.#timeline.hidden || !match) return;
    const { frame, length, target } = match;
    this.#slider.max = String(length);
    this.#slider.value = String(target ?? frame);
    setText(this.#position, `${clockText(frame)} / ${clockText(length)} · ${frame}`);
  }
}
