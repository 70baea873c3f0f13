// Gamepads send no events, so they are polled.

import { sources } from "./bindings.ts";
import type { InputQueue } from "./queue.ts";

const DEAD_ZONE = 0.2;
export const PAD_CONFIRM = 0;
export const PAD_START = 9;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page, or an iframe without allow="gamepad".
    return [];
  }
}

export class Gamepads {
  #held = new Set<number>();
  /** Held when the match began or resumed. They count only once released and pressed anew. */
  readonly #spent = new Set<number>();
  #known = new Set<string>();

  /** The buttons of any gamepad that have gone down since the last call. */
  presses(): number[] {
    const held = new Set(
      connected().flatMap((pad) => pad.buttons.flatMap((b, index) => (b.pressed ? [index] : []))),
    );
    const fresh = [...held].filter((index) => !this.#held.has(index));
    for (const index of this.#spent) if (!held.has(index)) this.#spent.delete(index);
    this.#held = held;
    return fresh;
  }

  spend(index: number): void {
    this.#spent.add(index);
  }

  /** Queues what changed. The nth connected gamepad is the nth player's. */
  poll(queue: InputQueue, time: number): void {
    const values = new Map<string, number>();
    for (const [player, pad] of connected().entries()) {
      for (const [index, { pressed }] of pad.buttons.entries()) {
        values.set(sources.padButton(player, index), Number(pressed && !this.#spent.has(index)));
      }
      for (const [index, raw] of pad.axes.entries()) {
        const size = Math.max(0, Math.abs(raw) - DEAD_ZONE) / (1 - DEAD_ZONE);
        values.set(sources.padAxis(player, index), size * Math.sign(index % 2 === 1 ? -raw : raw));
      }
    }
    // An unplugged gamepad lets go of all that it held.
    for (const source of new Set([...this.#known, ...values.keys()]))
      queue.set(time, source, values.get(source) ?? 0);
    this.#known = new Set(values.keys());
  }
}
