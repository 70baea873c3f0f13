/** Keeps the screen on, where the browser allows it. A locked phone would drop out of a match. */
export class WakeLock {
  #held: Promise<WakeLockSentinel | undefined> | null = null;

  /** The browser lets go when the page is hidden, so ask again when it shows. */
  hold(wanted: boolean): void {
    if (wanted) {
      this.#held ??= Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => undefined);
      return;
    }
    void this.#held?.then((sentinel) => sentinel?.release());
    this.#held = null;
  }
}
