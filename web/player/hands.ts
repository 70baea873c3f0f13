// Listens to the keyboard, the pointer and gamepads, and sends each press to the match or to whoever
// directs it.

import {
  BOTONES_DE_RATON,
  type Entrada,
  type Manifiesto,
} from "../../runtime/host/contract/types.ts";
import { Bindings, sources } from "../input/bindings.ts";
import { type Device, likelyDevice } from "../input/devices.ts";
import { ARROWS, GameButtons } from "../input/game-buttons.ts";
import { Gamepads, PAD_CONFIRM, PAD_START } from "../input/gamepads.ts";
import { InputQueue } from "../input/queue.ts";
import { touchControls } from "../input/touch.ts";
import { Typing } from "../input/typing.ts";
import { Wheel } from "../input/wheel.ts";
import { fill, h } from "../ui/dom.ts";
import type { Attention } from "./attention.ts";
import type { Director } from "./source.ts";
import type { Surface } from "./surface.ts";

const CROSS_ARROWS: Record<number, string> = {
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
const MENU_POLL_MS = 50;
const CONFIRM_KEY = /^(Space|(Numpad)?Enter)$/;

/** What the hands need of their stage. */
interface Reach {
  readonly root: HTMLElement;
  readonly surface: Surface;
  readonly attention: Attention;
  /** Presses the main button of the card that is showing. Returns false if there is none. */
  confirm(): boolean;
  toggleSound(): void;
  /** The person has pressed something. */
  pressed(device: Device): void;
}

export class Hands {
  readonly touchPad = h("div", { class: "touch-pad", "aria-hidden": "true" });
  readonly buttons: GameButtons;
  readonly typing = new Typing(() => this.#stage.root.dataset.device === "touch");
  readonly #stage: Reach;
  readonly #director: Director;
  readonly #queue = new InputQueue();
  readonly #gamepads = new Gamepads();
  #bindings = new Bindings({ controles: {}, jugadores: 1 });
  /** Null for a game that does not read it, over which the page scrolls as usual. */
  #wheel: Wheel | null = null;
  /** The player of this device who is typing, from 0. */
  #typist = 0;
  #move: number | undefined;

  constructor(stage: Reach, director: Director, signal: AbortSignal) {
    this.#stage = stage;
    this.#director = director;
    const queue = this.#queue;
    this.buttons = new GameButtons({
      hover: (at) => queue.point(performance.now(), at),
      click: (at) => {
        for (const down of [true, false]) queue.point(performance.now(), at, down);
      },
      refocus: () => stage.attention.take(),
    });
    stage.root.dataset.device = likelyDevice();
    this.#listenToKeys(signal);
    this.#listenToPointer();
    const timer = setInterval(() => this.#workMenus(), MENU_POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Whether presses go to the match. */
  get live(): boolean {
    return this.#director.live;
  }

  bind(manifest: Manifiesto, readsWheel: boolean): void {
    this.#wheel = readsWheel ? new Wheel() : null;
    this.#bindings = new Bindings(manifest);
    const controls = touchControls(manifest.controles, (time, source, value) => {
      if (value !== 0 && !this.live) this.#director.wake?.();
      this.#queue.set(time, source, value);
    });
    fill(this.touchPad, ...controls);
  }

  /** Plays a legal action of a turn-based game in the next frame. */
  choose(move: number): void {
    this.#move = move;
  }

  /** Opens the keyboard for the first of `players`, which has one bit for each of this device. */
  wantText(players: number): void {
    const { typing } = this;
    this.#typist = players === 0 ? 0 : Math.log2(players & -players);
    if (typing.open === (players !== 0)) return;
    if (typing.focused) this.#stage.attention.take();
    typing.show(players !== 0);
    if (typing.open && this.#stage.attention.held) typing.focus();
  }

  /** How many people play at this device, if fewer than the game seats. */
  seat(players: number): void {
    this.#bindings.present = players;
  }

  /** For a new match: nothing counts until it is pressed anew. */
  release(): void {
    this.#queue.clear();
    this.#gamepads.reseat();
    this.#move = undefined;
  }

  /** After a pause: what is still down counts, and what was tapped meanwhile does not. */
  resume(): void {
    this.#queue.settle();
  }

  /** What is pressed in the frame due at `time`. */
  sample(time: number): Entrada {
    this.#workMenus();
    if (this.#stage.attention.held) this.#gamepads.poll(this.#queue, time);
    this.#queue.advance(time);
    const input = this.#bindings.read(this.#queue);
    const [first] = input.jugadores;
    const rueda = this.#wheel?.take();
    if (rueda && first?.puntero) first.puntero.rueda = rueda;
    const letra = this.typing.next();
    if (letra) Object.assign(input.jugadores[this.#typist] ?? {}, { letra });
    const jugada = this.#move;
    this.#move = undefined;
    return jugada === undefined ? input : { ...input, jugada };
  }

  #listenToKeys(signal: AbortSignal): void {
    this.#stage.root.addEventListener("keydown", (event) => this.#onKey(event));
    // A click on the page's background leaves the focus nowhere, and the game should go on hearing.
    const onStrayKey = (event: KeyboardEvent) => {
      if (event.target === document.body && this.#stage.attention.held) this.#onKey(event);
    };
    document.addEventListener("keydown", onStrayKey, { signal });
    // A key may come up anywhere, once the focus has moved, and unseen once the window has lost it.
    const onKeyUp = ({ code, key, timeStamp }: KeyboardEvent) => {
      // macOS tells of no key that came up while Cmd was held.
      for (const up of key === "Meta" ? this.#bindings.keys : [code])
        this.#queue.set(timeStamp, sources.key(up), 0);
    };
    const letGo = (event: Event) => this.#queue.release(event.timeStamp);
    window.addEventListener("keyup", onKeyUp, { signal, capture: true });
    window.addEventListener("blur", letGo, { signal });
    document.addEventListener("visibilitychange", letGo, { signal });
  }

  #onKey(event: KeyboardEvent): void {
    const { code, target } = event;
    // A phone's keyboard sends keys too.
    if (!this.typing.focused) this.#stage.pressed("keyboard");
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt|Meta)/.test(code);
    // A game may bind Ctrl itself, and then it is no part of a shortcut.
    const ctrlIsBound =
      this.live &&
      event.ctrlKey &&
      [...this.#bindings.keys].some((key) => key.startsWith("Control"));
    if (shortcut && !ctrlIsBound) return;
    const on = (selector: string) => target instanceof Element && target.matches(selector);
    if (this.typing.open && !on("button, select") && code !== "Escape" && code !== "Tab") {
      if (this.typing.press(event)) event.preventDefault();
      return;
    }
    const ownKey = on("button, a")
      ? CONFIRM_KEY.test(code)
      : on('select, input:not([type="range"], .typing *)');
    const taken =
      (!(ownKey && CONFIRM_KEY.test(code)) && this.#director.key(event)) ||
      (!ownKey && (this.#sendToMatch(event) || this.#workPlayer(event)));
    if (taken) event.preventDefault();
  }

  #sendToMatch({ code, repeat, timeStamp }: KeyboardEvent): boolean {
    const bound = this.#bindings.keys.has(code);
    const arrow = ARROWS[code];
    if (!bound) return this.live && arrow !== undefined && this.buttons.move(arrow);
    // These work the cards, and are not the match's first move too.
    if (!this.live && (CONFIRM_KEY.test(code) || /^(Tab|Escape|KeyP|KeyM)$/.test(code)))
      return false;
    if (repeat) return true;
    if (!this.live) this.#director.wake?.();
    this.#queue.set(timeStamp, sources.key(code), 1);
    return true;
  }

  #workPlayer({ code, repeat }: KeyboardEvent): boolean {
    if (code === "Escape" || code === "KeyP") {
      if (!repeat) this.#director.togglePause?.();
    } else if (code === "KeyM") {
      if (!repeat) this.#stage.toggleSound();
    } else if (CONFIRM_KEY.test(code)) {
      if (!repeat) this.#confirm();
    } else {
      return false;
    }
    return true;
  }

  #confirm(): void {
    if (!this.live && !this.#stage.confirm()) this.#director.wake?.(true);
  }

  #listenToPointer(): void {
    const { root, surface } = this.#stage;
    const { canvas } = surface;
    // The first finger on the canvas is the pointer, even while another holds an on-screen stick.
    let finger: number | null = null;
    const send = (event: PointerEvent) => {
      if (finger !== null && finger !== event.pointerId) return;
      if (event.type === "pointerdown" && this.live) {
        finger = event.pointerId;
        canvas.setPointerCapture(finger);
      }
      // A mouse's second button comes as a move, so each event is read for all of them.
      const ended = event.type === "pointerup" || event.type === "pointercancel";
      const buttons = finger === null || ended ? 0 : event.buttons;
      const drag = finger !== null;
      if (ended) finger = null;
      else if (!this.live) return;
      const at = event.type === "pointercancel" ? this.#queue.pointer : surface.locate(event, drag);
      this.#queue.point(event.timeStamp, at, (buttons & 1) !== 0);
      // From the frame after a drag's end, the pointer is on the screen again.
      if (event.type === "pointerup") this.#queue.point(event.timeStamp, surface.locate(event));
      for (const [bit, name] of BOTONES_DE_RATON.entries())
        this.#queue.set(event.timeStamp, sources.mouse(name), (buttons >> bit) & 1);
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      canvas.addEventListener(type, send);
    canvas.addEventListener("click", () => {
      if (this.typing.open) this.typing.focus();
      if (!this.live) this.#director.wake?.();
    });
    const onWheel = (event: WheelEvent) => {
      if (!this.#wheel || !this.live || !this.#stage.attention.held || event.ctrlKey) return;
      event.preventDefault();
      this.#wheel.turn(event);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
    // A bound button opens no menu, starts no scroll and leaves for no other page.
    const byNumber = ["izquierdo", "central", "derecho", "atras", "adelante"] as const;
    for (const type of ["contextmenu", "mousedown", "mouseup"] as const) {
      canvas.addEventListener(type, (event) => {
        const name = byNumber[event.button];
        if (this.live && event.button > 0 && name && this.#bindings.mouseButtons.has(name))
          event.preventDefault();
      });
    }
    // Not as it goes down: a browser allows sound only once a finger has lifted.
    root.addEventListener("pointerup", ({ pointerType }) =>
      this.#stage.pressed(pointerType === "touch" ? "touch" : "keyboard"),
    );
  }

  /** A gamepad can start, pause and restart a match, and work the game's own buttons. */
  #workMenus(): void {
    const { attention } = this.#stage;
    if (!attention.held) return;
    const { padButtons, steeringButtons } = this.#bindings;
    const byPad = this.#stage.root.dataset.device === "gamepad";
    if (byPad && this.buttons.focused && this.#gamepads.steering) attention.take();
    for (const index of this.#gamepads.presses()) {
      this.#stage.pressed("gamepad");
      const arrow = ARROWS[CROSS_ARROWS[index] ?? ""];
      const chosen = index === PAD_CONFIRM && this.buttons.focused;
      if (!this.live && (index === PAD_START || index === PAD_CONFIRM)) {
        this.#gamepads.spend(index);
        this.#confirm();
      } else if (chosen) {
        this.#gamepads.spend(index);
        chosen.element.click();
      } else if (index === PAD_START && !padButtons.has(index)) {
        this.#director.togglePause?.();
      } else if (arrow && !padButtons.has(index)) {
        // Whoever steers with the cross has not chosen a lone button in a corner of the screen.
        if (this.buttons.count > 1 || !steeringButtons.has(index)) this.buttons.move(arrow);
      }
    }
  }
}
