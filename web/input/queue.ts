// Decides in which frame each press counts. It goes by the time of the press, not by when the
// screen happened to refresh, so every refresh rate gives the same match.

export interface Point {
  x: number;
  y: number;
}

interface Change {
  /** Milliseconds on the page's clock. */
  time: number;
  source: string;
  value: number;
  /** Where the pointer is. */
  at?: Point;
}

export const POINTER = "pointer";

export class InputQueue {
  pointer: Point = { x: 0, y: 0 };
  /** As of the last frame sampled, and as of the last change queued. */
  readonly #values = new Map<string, number>();
  readonly #latest = new Map<string, number>();
  #changes: Change[] = [];

  /** A key or a button is 0 or 1; a stick is from -1 to 1. */
  set(time: number, source: string, value: number): void {
    if (value === (this.#latest.get(source) ?? 0)) return;
    this.#latest.set(source, value);
    this.#changes.push({ time, source, value });
  }

  /** Moves the pointer. Without `down`, it stays as it was. */
  point(time: number, at: Point, down?: boolean): void {
    const value = down === undefined ? (this.#latest.get(POINTER) ?? 0) : Number(down);
    this.#latest.set(POINTER, value);
    this.#changes.push({ time, source: POINTER, value, at });
  }

  /** Lets go of everything, after the presses that are still waiting. */
  release(time: number): void {
    for (const source of this.#latest.keys()) this.set(time, source, 0);
  }

  /** Keeps what is down now, and forgets the presses that came and went. */
  settle(): void {
    this.pointer = this.#changes.findLast(({ at }) => at)?.at ?? this.pointer;
    this.#changes = [];
    for (const [source, value] of this.#latest) this.#values.set(source, value);
  }

  /** Lets go of everything and forgets what is waiting. */
  clear(): void {
    this.#changes = [];
    this.#values.clear();
    this.#latest.clear();
  }

  /**
   * Moves on to the frame that is due at `time`. A source goes down or up at most once in a frame
   * and the rest waits, so a press shorter than a frame lasts one, and two such presses are two.
   */
  advance(time: number): void {
    const flipped = new Set<string>();
    this.#changes = this.#changes.filter((change) => {
      if (change.time > time || flipped.has(change.source)) return true;
      if ((change.value === 0) !== (this.value(change.source) === 0)) flipped.add(change.source);
      this.#values.set(change.source, change.value);
      this.pointer = change.at ?? this.pointer;
      return false;
    });
  }

  value(source: string): number {
    return this.#values.get(source) ?? 0;
  }
}
