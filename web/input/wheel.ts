// Turns a wheel's or a touchpad's scrolling into whole notches.

/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
const PER_NOTCH = [100, 3, 1];
/** All that a frame's input can hold. */
const MOST_NOTCHES = 127;

export class Wheel {
  #turned = 0;

  turn({ deltaY, deltaMode }: Pick<WheelEvent, "deltaY" | "deltaMode">): void {
    // What was left over one way must not swallow the first notch of the other.
    if (deltaY * this.#turned < 0 && Math.abs(this.#turned) < 1) this.#turned = 0;
    this.#turned += deltaY / (PER_NOTCH[deltaMode] ?? 1);
  }

  /** The notches since the last call. Some mice give a little over half of one for each click. */
  take(): number {
    const notches = Math.sign(this.#turned) * Math.round(Math.abs(this.#turned));
    if (notches === 0) return 0;
    this.#turned = 0;
    return Math.max(-MOST_NOTCHES, Math.min(MOST_NOTCHES, notches));
  }
}
