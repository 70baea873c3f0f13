// Listens to the keyboard, the pointer and gamepads, and sends each press to the match or the player.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Entrada, Manifiesto } from "../../runtime/host/contract/types.ts";
import { Bindings, sources } from "../input/bindings.ts";
import { ARROWS, GameButtons } from "../input/game-buttons.ts";
import { Gamepads, PAD_CONFIRM, PAD_START } from "../input/gamepads.ts";
import { InputQueue } from "../input/queue.ts";
import { touchControls } from "../input/touch.ts";
import { fill, h } from "../ui/dom.ts";
import type { Remote } from "./remote.ts";
import type { Surface } from "./surface.ts";

const CROSS_ARROWS: Record<number, string> = {
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
const MENU_POLL_MS = 50;

export class Hands {
  readonly touchPad = h("div", { class: "touch-pad", "aria-hidden": "true" });
  readonly buttons: GameButtons;
  readonly #player: Remote;
  readonly #queue = new InputQueue();
  readonly #gamepads = new Gamepads();
  #bindings = new Bindings({ controles: {}, jugadores: 1 });
  #move: number | undefined;

  constructor(player: Remote, surface: Surface, signal: AbortSignal) {
    this.#player = player;
    const queue = this.#queue;
    this.buttons = new GameButtons({
      hover: (at) => queue.point(performance.now(), at),
      click: (at) => {
        for (const down of [true, false]) queue.point(performance.now(), at, down);
      },
      refocus: () => player.focus(),
    });
    this.#listenToKeys(signal);
    this.#listenToPointer(surface);
    const timer = setInterval(() => this.#workMenus(), MENU_POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Whether presses go to the match. */
  get live(): boolean {
    const { phase, driver } = this.#player.controller;
    return phase === "running" && driver === "person";
  }

  bind(manifest: Manifiesto): void {
    this.#bindings = new Bindings(manifest);
    const controls = touchControls(manifest.controles, (time, source, value) => {
      if (this.live) this.#queue.set(time, source, value);
    });
    fill(this.touchPad, ...controls);
  }

  /** Plays a legal action of a turn-based game in the next frame. */
  choose(move: number): void {
    this.#move = move;
  }

  release(): void {
    this.#queue.clear();
    this.#move = undefined;
  }

  /** What is pressed in the frame due at `time`. */
  sample(time: number): Entrada {
    if (this.#player.attended) this.#gamepads.poll(this.#queue, time);
    this.#queue.advance(time);
    const input = this.#bindings.read(this.#queue);
    const jugada = this.#move;
    this.#move = undefined;
    return jugada === undefined ? input : { ...input, jugada };
  }

  #listenToKeys(signal: AbortSignal): void {
    const { root, controller } = this.#player;
    root.addEventListener("keydown", (event) => this.#onKey(event));
    // A click on the page's background leaves the focus nowhere, and the game should go on hearing.
    const onStrayKey = (event: KeyboardEvent) => {
      if (event.target === document.body && this.#player.attended) this.#onKey(event);
    };
    document.addEventListener("keydown", onStrayKey, { signal });
    // A key may come up anywhere, once the focus has moved.
    const onKeyUp = (event: KeyboardEvent) =>
      this.#queue.set(event.timeStamp, sources.key(event.code), 0);
    window.addEventListener("keyup", onKeyUp, { signal, capture: true });
    window.addEventListener("blur", (event) => this.#queue.release(event.timeStamp), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && controller.pause(), {
      signal,
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { code, target } = event;
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt|Meta)/.test(code);
    const ownKeys =
      target instanceof HTMLSelectElement ||
      (target instanceof HTMLInputElement && code !== "Space");
    const pressesButton =
      target instanceof HTMLButtonElement && /^(Space|(Numpad)?Enter)$/.test(code);
    // A game may bind Ctrl itself, and then it is no part of a shortcut.
    const ctrlIsBound =
      this.live &&
      event.ctrlKey &&
      [...this.#bindings.keys].some((key) => key.startsWith("Control"));
    if ((shortcut && !ctrlIsBound) || ownKeys || pressesButton) return;
    if (this.#sendToMatch(event) || this.#workPlayer(event)) event.preventDefault();
  }

  #sendToMatch({ code, repeat, timeStamp }: KeyboardEvent): boolean {
    const { controller } = this.#player;
    const bound = this.#bindings.keys.has(code);
    // Space and Enter only start the match, and are not its first move too.
    if (bound && !repeat && controller.phase === "ready" && !/Space|Enter|Tab/.test(code))
      controller.play();
    if (!this.live) return false;
    const arrow = ARROWS[code];
    if (!bound) return arrow !== undefined && this.buttons.move(arrow);
    if (!repeat) this.#queue.set(timeStamp, sources.key(code), 1);
    return true;
  }

  #workPlayer({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const player = this.#player;
    const { controller } = player;
    const watching = controller.driver !== "person";
    if (watching && (code === "ArrowLeft" || code === "ArrowRight")) {
      void controller.nudge((code === "ArrowLeft" ? -1 : 1) * (shiftKey ? FRAMES_PER_SECOND : 1));
    } else if (code === "Escape" || code === "KeyP" || (watching && code === "Space")) {
      if (!repeat) player.togglePause();
    } else if (code === "KeyM") {
      if (!repeat) player.toggleSound();
    } else if (code.endsWith("Enter") || code === "Space") {
      // Whoever was hammering the space bar as the match ended still gets to read the result.
      if (!repeat && !(code === "Space" && controller.phase === "ended")) player.confirm();
    } else {
      return this.#bindings.keys.has(code) && code !== "Tab";
    }
    return true;
  }

  #listenToPointer(surface: Surface): void {
    const { root } = this.#player;
    const { canvas } = surface;
    // The first finger on the canvas is the pointer, even while another holds the on-screen stick.
    let finger: number | null = null;
    const send = (event: PointerEvent, down?: boolean) => {
      if (finger !== null && finger !== event.pointerId) return;
      if (down !== undefined) finger = down ? event.pointerId : null;
      const at = event.type === "pointercancel" ? this.#queue.pointer : surface.locate(event);
      if (this.live) this.#queue.point(event.timeStamp, at, down);
    };
    root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    root.addEventListener(
      "pointerdown",
      ({ pointerType }) => pointerType === "touch" && root.classList.add("touch"),
    );
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      send(event, true);
    });
    canvas.addEventListener("pointermove", (event) => send(event));
    canvas.addEventListener("pointerup", (event) => send(event, false));
    canvas.addEventListener("pointercancel", (event) => send(event, false));
  }

  /** A gamepad can start, pause and restart a match, and work the game's own buttons. */
  #workMenus(): void {
    const player = this.#player;
    if (!player.attended) return;
    for (const index of this.#gamepads.presses()) {
      if (this.live && this.#bindings.padButtons.has(index)) continue;
      const arrow = ARROWS[CROSS_ARROWS[index] ?? ""];
      if (index === PAD_START && player.controller.phase === "running") {
        player.togglePause();
      } else if (!this.live && (index === PAD_START || index === PAD_CONFIRM)) {
        this.#gamepads.spend(index);
        player.confirm();
      } else if (index === PAD_CONFIRM) {
        this.buttons.focused?.element.click();
      } else if (arrow) {
        this.buttons.move(arrow);
      }
    }
  }
}
