// One seat's inputs, put in frames. The peer and the referee follow the same rule: inputs keep their
// order, and a press or a release closes its frame. So a late tap is late, and never lost, while a
// late run of pointer moves takes one frame and leaves no lag behind.

import { type Control, lastsOneFrame } from "./controls.ts";

export type Pair = [control: number, value: number];

export interface Placed {
  frame: number;
  pairs: Pair[];
  /** Whether it holds a press, a release or a pulse. */
  sharp: boolean;
}

export class Lane {
  /** What is held, once all that was placed has been played. */
  readonly held: number[];
  /** The first frame that can take more. */
  open = 1;
  readonly #controls: Control[];

  constructor(controls: Control[]) {
    this.#controls = controls;
    this.held = controls.map(() => 0);
  }

  /** Those that change something. */
  news(pairs: Pair[]): Pair[] {
    return pairs.filter(([control, value]) => value !== this.held[control]);
  }

  isSharp(pairs: Pair[]): boolean {
    return pairs.some(([control, value]) => {
      const { kind } = this.#controls[control] as Control;
      if (kind === "axis") return Math.sign(value) !== Math.sign(this.held[control] ?? 0);
      return kind !== "position";
    });
  }

  /** Takes in a change that an earlier lane placed, in the order in which it did. */
  recall(frame: number, pair: Pair): void {
    const { open } = this;
    this.open = frame;
    this.place(frame, [pair]);
    this.open = Math.max(open, this.open);
  }

  /** `pairs` must be news. */
  place(wanted: number, pairs: Pair[]): Placed {
    const frame = Math.max(wanted, this.open);
    const sharp = this.isSharp(pairs);
    this.open = frame + Number(sharp);
    for (const [control, value] of pairs) {
      if (!lastsOneFrame(this.#controls[control] as Control)) this.held[control] = value;
    }
    return { frame, pairs, sharp };
  }
}
