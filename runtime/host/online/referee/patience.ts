// When the clock of a game of turns runs. It stops for a player who is not there, so that the game's
// own timer cannot take their turn, and a match can last for days.

import { FRAMES_PER_SECOND } from "../../contract/limits.ts";
import type { InputLog } from "./input-log.ts";
import type { Presence } from "./refereed-match.ts";

/** A move is played out for this long, though its player has gone. */
const GRACE_FRAMES = FRAMES_PER_SECOND;
/** With nobody there, a match plays on for this long to find whose turn comes next. */
const UNWATCHED_FRAMES = 30 * FRAMES_PER_SECOND;
/** With no input and no change on any screen for this long, it rests until the next input. */
const STILL_FRAMES = 120 * FRAMES_PER_SECOND;
/** Strangers go on by themselves after this. */
const PUBLIC_WAIT_MS = 20_000;

/** Seats are from 0, but for those in `waitingFor` and a turn. */
export class Patience {
  waitingFor: number[] = [];
  readonly #log: InputLog;
  readonly #isPublic: boolean;
  /** Those that the others have gone on without, until they are back. */
  readonly #skipped = new Set<number>();
  #waitingSince = 0;
  #lastWatched: number;
  #lastStirred: number;

  constructor(log: InputLog, isPublic: boolean) {
    this.#log = log;
    this.#isPublic = isPublic;
    this.#lastWatched = this.#lastStirred = log.closed;
    for (const seat of log.taken.keys()) if (!log.isConnected(seat)) this.#skipped.add(seat);
  }

  /** Somebody pressed something, or a screen changed. */
  stir(): void {
    this.#lastStirred = this.#log.closed;
  }

  /** Leaves those who are awaited to the game's own rules. */
  proceed(): void {
    for (const seat of this.waitingFor) this.#skipped.add(seat - 1);
    this.stir();
  }

  /** Tells the game who has gone. `turn` is null if the game does not say whose it is. */
  runs(presence: Presence[], turn: number | null, now: number): boolean {
    const log = this.#log;
    const isWatched = presence.includes("here");
    if (isWatched) this.#lastWatched = log.closed;
    if (!isWatched || this.waitingFor.length === 0) this.#waitingSince = now;
    if (this.#isPublic && now - this.#waitingSince > PUBLIC_WAIT_MS) this.proceed();
    for (const [seat, one] of presence.entries()) {
      if (one === "here") this.#skipped.delete(seat);
      const isGone = one === "left" || (one === "offline" && this.#skipped.has(seat));
      if (turn !== null) log.setConnected(seat, !isGone);
    }

    const isAwaited = (seat: number) =>
      ["away", "offline"].includes(presence[seat - 1] ?? "") && !this.#skipped.has(seat - 1);
    const isPlayingOut = log.closed < log.lastSharp + GRACE_FRAMES;
    const isStill = log.closed > this.#lastStirred + STILL_FRAMES;
    // When it is nobody's turn and nothing moves, the game may be waiting for everybody.
    const needed = turn ? [turn] : isStill ? presence.map((_, seat) => seat + 1) : [];
    this.waitingFor = isPlayingOut ? [] : needed.filter(isAwaited);
    if (isPlayingOut) return true;
    if (this.waitingFor.length > 0 || isStill) return false;
    return isWatched || (turn === 0 && log.closed < this.#lastWatched + UNWATCHED_FRAMES);
  }
}
