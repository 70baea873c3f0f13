/** A limit on a rate: what is spent, in seconds, comes back as they pass. */
export class Allowance {
  readonly #burstMs: number;
  /** When all that was spent will have come back. */
  #evenAt = Number.NEGATIVE_INFINITY;

  constructor(burstSeconds: number) {
    this.#burstMs = burstSeconds * 1000;
  }

  isOverdrawn(now: number): boolean {
    return this.#evenAt - now > this.#burstMs;
  }

  isWhole(now: number): boolean {
    return this.#evenAt <= now;
  }

  /** A negative amount gives back. */
  spend(seconds: number, now: number): void {
    this.#evenAt = Math.max(this.#evenAt, now) + seconds * 1000;
  }
}
