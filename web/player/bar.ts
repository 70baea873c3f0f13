// The toolbar and, for a bot or a recording, the timeline.

import { button, fill, h, setText } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { clockText, reasonText, type Words } from "../words/words.ts";
import type { Controller } from "./controller.ts";
import type { Remote } from "./remote.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function relabel(element: HTMLElement, name: IconName, label: string): void {
  if (element.title === label) return;
  element.title = element.ariaLabel = label;
  fill(element, icon(name));
}

function statusText({ driver, seed, verdict, transplanted }: Controller, words: Words): string {
  const { bar } = words;
  if (driver !== "recording") return driver === "bot" ? bar.botPlays(seed) : bar.personPlays(seed);
  if (transplanted) return bar.otherVersion;
  if (!verdict) return bar.checking;
  if (verdict.valida) return verdict.asistida ? bar.validAssisted : bar.valid;
  const say = verdict.codigo === "SIN_VEREDICTO" ? bar.unchecked : bar.invalid;
  return say(reasonText(verdict, words));
}

const tool = (run: () => unknown, kind = "") => button({ class: `tool ${kind}` }, run);

export class Bar {
  readonly element: HTMLElement;
  readonly #player: Remote;
  readonly #pause = tool(() => this.#player.togglePause(), "essential");
  readonly #restart = tool(() => {
    const { controller } = this.#player;
    return controller.driver === "person"
      ? this.#player.again()
      : controller.seek(0).then(() => controller.play());
  });
  readonly #save = tool(() => this.#player.download());
  readonly #sound = tool(() => this.#player.stage.toggleSound());
  readonly #fullScreen = tool(() => {
    const { root } = this.#player.stage;
    return root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen();
  });
  readonly #back = tool(() => this.#player.controller.nudge(-1));
  readonly #forward = tool(() => this.#player.controller.nudge(1));
  readonly #takeOver = button({ class: "button small" }, () => this.#player.controller.takeOver());
  readonly #slider = h("input", { type: "range", min: 0, step: 1 });
  readonly #speed = h("select");
  readonly #moves = h("select", { class: "essential", hidden: true });
  readonly #position = h("span", { class: "position" });
  readonly #status = h("span", { class: "status", role: "status" });
  readonly #timeline = h("div", { class: "timeline" });
  #listedMoves = "";

  constructor(player: Remote) {
    this.#player = player;
    const { controller, stage } = player;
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
    this.#moves.addEventListener("change", () => {
      stage.hands.choose(this.#moves.selectedIndex - 1);
      this.#moves.selectedIndex = 0;
    });
    fill(this.#timeline, this.#back, this.#forward, this.#slider, this.#position, this.#speed);
    const tools = h(
      "div",
      { class: "tools" },
      this.#pause,
      this.#restart,
      this.#takeOver,
      this.#moves,
      this.#status,
      !player.settings.solo && this.#save,
      this.#sound,
      document.fullscreenEnabled && this.#fullScreen,
    );
    this.element = h("div", { class: "bar" }, this.#timeline, tools);
  }

  /** Follows a change of phase, driver or language. */
  refresh(): void {
    const player = this.#player;
    const { controller, settings } = player;
    const { phase, driver, open, verdict, speed } = controller;
    const { words, manifest } = player.stage;
    const { bar } = words;
    const playing = driver === "person";
    const running = phase === "running";
    relabel(this.#pause, running ? "pause" : "play", running ? bar.pause : bar.resume);
    relabel(this.#restart, "restart", bar.restart);
    relabel(this.#save, "download", bar.download);
    relabel(this.#fullScreen, "expand", bar.fullScreen);
    relabel(this.#back, "back", bar.previousFrame);
    relabel(this.#forward, "forward", bar.nextFrame);
    setText(this.#takeOver, bar.takeOver);
    this.#slider.ariaLabel = bar.frame;
    this.#speed.ariaLabel = bar.speed;
    this.#moves.ariaLabel = bar.moves;
    const unwanted = manifest ? manifest.pagina?.barra === false : settings.solo === true;
    this.element.hidden = unwanted && playing && !settings.preview;
    this.#pause.disabled = !open || (phase === "ended" && playing);
    this.#restart.hidden = !player.mayRestart;
    this.#restart.disabled = this.#save.disabled = !open;
    this.#takeOver.hidden = this.#speed.hidden = playing;
    this.#takeOver.disabled = !open || phase === "ended";
    this.#timeline.hidden = playing && !settings.preview;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    if (this.#speed.length !== speeds.length)
      fill(this.#speed, ...speeds.map((value) => h("option", { value }, `${value}×`)));
    this.#speed.value = String(speed);
    setText(this.#status, open && !settings.solo ? statusText(controller, words) : "");
    this.#status.dataset.valida = driver === "recording" && verdict ? String(verdict.valida) : "";
    this.follow();
  }

  /** Follows the match from frame to frame. */
  follow(): void {
    const { frame, length, target } = this.#player.controller;
    const { speakers, words } = this.#player.stage;
    if (speakers.muted) relabel(this.#sound, "muted", words.bar.unmute);
    else relabel(this.#sound, "sound", words.bar.mute);
    this.#listMoves();
    if (this.#timeline.hidden) return;
    this.#slider.max = String(length);
    this.#slider.value = String(target ?? frame);
    this.#slider.style.setProperty("--played", `${(100 * frame) / Math.max(1, length)}%`);
    setText(this.#position, `${clockText(frame)} / ${clockText(length)} · ${frame}`);
  }

  /** A turn-based game that draws no buttons and binds no controls can still be played from a list. */
  #listMoves(): void {
    const { hands, manifest, words } = this.#player.stage;
    const { jugadas, buttonPieces } = this.#player.controller.scene;
    const needed = jugadas && hands.live && Object.keys(manifest?.controles ?? {}).length === 0;
    this.#moves.hidden = !needed || buttonPieces.size > 0;
    if (!jugadas || this.#moves.hidden) return;
    const names = jugadas.map(({ etiqueta, accion }) =>
      etiqueta === "e" ? words.bar.endTurn : `${etiqueta} ${JSON.stringify(accion)}`,
    );
    if (names.join() === this.#listedMoves) return;
    this.#listedMoves = names.join();
    fill(this.#moves, ...[words.bar.chooseMove, ...names].map((name) => h("option", {}, name)));
  }
}
