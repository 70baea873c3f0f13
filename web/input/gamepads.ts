// Gamepads send no events, so they are polled.

import { sources } from "./bindings.ts";
import type { InputQueue } from "./queue.ts";

const DEAD_ZONE = 0.2;
export const PAD_CONFIRM = 0;
export const PAD_START = 9;

/** By the browser's own index. */
function connected(): Map<number, Gamepad> {
  try {
    return new Map([...navigator.getGamepads()].flatMap((pad, at) => (pad ? [[at, pad]] : [])));
  } catch {
    // An insecure page, or an iframe without allow="gamepad".
    return new Map();
  }
}

const isStandard = (pad: Gamepad) => pad.mapping !== "";
/** Without the standard mapping, only the first stick and the four face buttons are where they seem. */
const buttonsOf = (pad: Gamepad) => pad.buttons.slice(0, isStandard(pad) ? undefined : 4);
const axesOf = (pad: Gamepad) => pad.axes.slice(0, isStandard(pad) ? undefined : 2);

export class Gamepads {
  #held = new Set<number>();
  /** Buttons that worked a card or one of the game's own. They count once pressed anew. */
  readonly #spent = new Set<number>();
  #known = new Set<string>();
  /** The browser's index of each player's gamepad. */
  #seats: (number | undefined)[] = [];

  /** Whether a left stick is well off its centre. */
  get steering(): boolean {
    return this.#seated().some((pad) => Math.hypot(...(pad?.axes.slice(0, 2) ?? [])) > 0.5);
  }

  /** The buttons of any gamepad that have gone down since the last call. */
  presses(): number[] {
    const held = new Set(
      [...connected().values()].flatMap((pad) =>
        buttonsOf(pad).flatMap(({ pressed }, index) => (pressed ? [index] : [])),
      ),
    );
    const fresh = [...held].filter((index) => !this.#held.has(index));
    for (const index of this.#spent) if (!held.has(index)) this.#spent.delete(index);
    this.#held = held;
    return fresh;
  }

  spend(index: number): void {
    this.#spent.add(index);
  }

  /** For a new match: the gamepads that are left close ranks. */
  reseat(): void {
    const pads = connected();
    this.#seats = this.#seats.filter((at) => at !== undefined && pads.has(at));
  }

  /** Queues what changed. */
  poll(queue: InputQueue, time: number): void {
    const values = new Map<string, number>();
    for (const [player, pad] of this.#seated().entries()) {
      if (!pad) continue;
      for (const [index, { pressed }] of buttonsOf(pad).entries()) {
        values.set(sources.padButton(player, index), Number(pressed && !this.#spent.has(index)));
      }
      for (const [index, raw] of axesOf(pad).entries()) {
        const size = Math.max(0, Math.abs(raw) - DEAD_ZONE) / (1 - DEAD_ZONE);
        values.set(sources.padAxis(player, index), size * Math.sign(index % 2 === 1 ? -raw : raw));
      }
    }
    // An unplugged gamepad lets go of all that it held.
    for (const source of new Set([...this.#known, ...values.keys()]))
      queue.set(time, source, values.get(source) ?? 0);
    this.#known = new Set(values.keys());
  }

  /**
   * A gamepad keeps its seat while it is plugged in, and a new one takes the first that is free.
   * Browsers also list odd devices, which have no mapping, so those wait until a button is pressed.
   */
  #seated(): (Gamepad | undefined)[] {
    const pads = connected();
    const seats = this.#seats.map((at) => (at !== undefined && pads.has(at) ? at : undefined));
    for (const [at, pad] of pads) {
      if (seats.includes(at) || !(isStandard(pad) || buttonsOf(pad).some((b) => b.pressed)))
        continue;
      seats[seats.includes(undefined) ? seats.indexOf(undefined) : seats.length] = at;
    }
    this.#seats = seats;
    return seats.map((at) => pads.get(at ?? -1));
  }
}
