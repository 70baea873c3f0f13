// The controls under the game: the toolbar and, for a bot or a recording, the timeline.

import { button, fill, h, setText } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { clockText, reasonText, words } from "../words/words.ts";
import type { Verdict } from "./controller.ts";
import type { Hands } from "./hands.ts";
import type { Remote } from "./remote.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function relabel(element: HTMLElement, name: IconName, label: string): void {
  if (element.title === label) return;
  element.title = element.ariaLabel = label;
  fill(element, icon(name));
}

function verdictText(verdict: Verdict | null): string {
  if (!verdict) return words.bar.checking;
  if (verdict.valida) return verdict.asistida ? words.bar.validAssisted : words.bar.valid;
  const say = verdict.codigo === "SIN_VEREDICTO" ? words.bar.unchecked : words.bar.invalid;
  return say(reasonText(verdict));
}

export class Bar {
  readonly element: HTMLElement;
  readonly #player: Remote;
  readonly #hands: Hands;
  readonly #pause = this.#tool("pause", words.bar.pause, () => this.#player.togglePause());
  readonly #restart = this.#tool("restart", words.bar.restart, () => {
    const { controller } = this.#player;
    return controller.driver === "person"
      ? this.#player.again()
      : controller.seek(0).then(() => controller.play());
  });
  readonly #save = this.#tool("download", words.bar.download, () => this.#player.download());
  readonly #sound = this.#tool("sound", words.bar.mute, () => this.#player.toggleSound());
  readonly #takeOver = button(
    { class: "button small" },
    () => this.#player.controller.takeOver(),
    words.bar.takeOver,
  );
  readonly #slider = h("input", { type: "range", min: 0, step: 1, "aria-label": words.bar.frame });
  readonly #speed = h("select", { "aria-label": words.bar.speed });
  readonly #moves = h("select", { "aria-label": words.bar.moves, hidden: true });
  readonly #position = h("span", { class: "position" });
  readonly #status = h("span", { class: "status", role: "status" });
  readonly #timeline: HTMLElement;
  #listedMoves = "";

  constructor(player: Remote, hands: Hands) {
    this.#hands = hands;
    this.#player = player;
    const { controller, root } = player;
    const fullScreen = this.#tool("expand", words.bar.fullScreen, () =>
      root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen(),
    );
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
      hands.choose(this.#moves.selectedIndex - 1);
      this.#moves.selectedIndex = 0;
    });
    this.#timeline = h(
      "div",
      { class: "timeline" },
      this.#tool("back", words.bar.previousFrame, () => controller.nudge(-1)),
      this.#tool("forward", words.bar.nextFrame, () => controller.nudge(1)),
      this.#slider,
      this.#position,
      this.#speed,
    );
    const tools = [
      this.#pause,
      this.#restart,
      this.#takeOver,
      this.#moves,
      this.#status,
      this.#save,
      this.#sound,
    ];
    this.element = h(
      "div",
      { class: "bar" },
      this.#timeline,
      h("div", { class: "tools" }, ...tools, document.fullscreenEnabled && fullScreen),
    );
  }

  /** Follows a change of phase or driver. */
  refresh(): void {
    const player = this.#player;
    const { phase, driver, open, verdict, speed, seed } = player.controller;
    const running = phase === "running";
    relabel(this.#pause, running ? "pause" : "play", running ? words.bar.pause : words.bar.resume);
    relabel(
      this.#sound,
      player.muted ? "muted" : "sound",
      player.muted ? words.bar.unmute : words.bar.mute,
    );
    this.#pause.disabled = !open || (phase === "ended" && driver === "person");
    this.#restart.hidden = !player.mayRestart;
    this.#restart.disabled = this.#save.disabled = !open;
    this.#takeOver.hidden = this.#speed.hidden = driver === "person";
    this.#takeOver.disabled = !open || phase === "ended";
    this.#timeline.hidden = driver === "person" && !player.settings.preview;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    if (this.#speed.length !== speeds.length)
      fill(this.#speed, ...speeds.map((value) => h("option", { value }, `${value}×`)));
    this.#speed.value = String(speed);
    const status = {
      person: words.bar.personPlays(seed),
      bot: words.bar.botPlays(seed),
      recording: verdictText(verdict),
    };
    setText(this.#status, open ? status[driver] : "");
    this.#status.dataset.valida = driver === "recording" && verdict ? String(verdict.valida) : "";
    this.follow();
  }

  /** Follows the match from frame to frame. */
  follow(): void {
    const { frame, length, target } = this.#player.controller;
    this.#listMoves();
    if (this.#timeline.hidden) return;
    this.#slider.max = String(length);
    this.#slider.value = String(target ?? frame);
    this.#slider.style.setProperty("--played", `${(100 * frame) / Math.max(1, length)}%`);
    setText(this.#position, `${clockText(frame)} / ${clockText(length)} · ${frame}`);
  }

  /** A turn-based game that draws no buttons and binds no controls can still be played from a list. */
  #listMoves(): void {
    const { controller, game } = this.#player;
    const { jugadas, piezas = [] } = controller.scenes.current ?? {};
    const needed =
      jugadas &&
      this.#hands.live &&
      Object.keys(game?.bundle.manifiesto.controles ?? {}).length === 0;
    this.#moves.hidden = !needed || piezas.some(({ aspecto }) => aspecto.forma === "boton");
    if (!jugadas || this.#moves.hidden) return;
    const names = jugadas.map(({ etiqueta, accion }) =>
      etiqueta === "e" ? words.bar.endTurn : `${etiqueta} ${JSON.stringify(accion)}`,
    );
    if (names.join() === this.#listedMoves) return;
    this.#listedMoves = names.join();
    fill(this.#moves, ...[words.bar.chooseMove, ...names].map((name) => h("option", {}, name)));
  }

  #tool(name: IconName, label: string, run: () => unknown): HTMLButtonElement {
    const element = button({ class: "tool" }, ({ detail }) => {
      run();
      // After a click, the space bar is the game's again. A keyboard user keeps their place.
      if (detail > 0) this.#player.focus();
    });
    relabel(element, name, label);
    return element;
  }
}
