// How many frames one's own input waits. Each frame of delay is one less to play again.

import { FRAME_MS } from "../protocol.ts";

export const LEAST_DELAY = 2;
const MOST_DELAY = 20;
/** How far past the confirmed frame a peer may guess. There it stalls. */
export const WINDOW = 45;
/** What a correction may take of a refresh. */
const BUDGET_MS = 12;
/** Frames of a correction beyond the round trip: the safety margin, and the way to a keyframe. */
const EXTRA_FRAMES = 4;
/** The cost is an average over about this many frames. */
const MEMORY_FRAMES = 240;

export class InputDelay {
  frames = LEAST_DELAY;
  #ms = 0;
  #played = 0;

  /** Milliseconds to play one frame. */
  get cost(): number {
    return this.#ms / Math.max(this.#played, 1);
  }

  measure(ms: number, played: number): void {
    const kept = Math.exp(-played / MEMORY_FRAMES);
    this.#ms = this.#ms * kept + ms;
    this.#played = this.#played * kept + played;
  }

  /** Moves by one frame at most, and down only with room to spare. */
  review(roundTrip: number): void {
    const trip = roundTrip / FRAME_MS;
    const affordable = Math.min(BUDGET_MS / this.cost, (WINDOW * 2) / 3);
    // With as much delay as the trip, nothing is left to guess.
    const needed = Math.min(trip + EXTRA_FRAMES - affordable, trip + LEAST_DELAY, MOST_DELAY);
    if (needed > this.frames) this.frames++;
    else if (needed < this.frames - 1.5) {
      this.frames = Math.max(LEAST_DELAY, this.frames - 1);
    }
  }
}
