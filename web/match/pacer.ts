// Turns the screen's refreshes, at any rate, into match frames at 60 a second.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";

const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** After a longer stall the match loses time, rather than catching up in a burst. */
const LONGEST_STALL_MS = 100;

export class Pacer {
  speed = 1;
  /** When the last frame handed out was due, on the page's clock. */
  #last = 0;
  #share = 1;

  /** How far the last refresh was into the frame after those handed out, from 0 to 1. */
  get share(): number {
    return this.#share;
  }

  restart(now: number): void {
    this.#last = now - FRAME_MS / this.speed;
    this.#share = 1;
  }

  /** The times at which each frame owed by `now` was due. */
  due(now: number): number[] {
    const period = FRAME_MS / this.speed;
    this.#last = Math.max(this.#last, now - LONGEST_STALL_MS - period);
    const times: number[] = [];
    while (this.#last + period <= now) {
      this.#last += period;
      times.push(this.#last);
    }
    this.#share = Math.max(0, (now - this.#last) / period);
    return times;
  }
}
