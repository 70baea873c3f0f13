// A match that the peer plays itself: which frame to show, what to guess, and what to tell the referee.

import type { Progress } from "../../contract/protocol.ts";
import type { Juego } from "../../library/game.ts";
import type { Rollback } from "../../library/rollback.ts";
import type { Changes } from "../../library/shared-match.ts";
import { FRAME_MS, type RelayedStart, shiftFrames, type ToReferee } from "../protocol.ts";
import { InputDelay, LEAST_DELAY, WINDOW } from "./input-delay.ts";
import { PeerMatch } from "./peer-match.ts";
import { type RefereeClock, SteeredOffset } from "./referee-clock.ts";

/** How early an input should reach the referee. */
const MARGIN_FRAMES = 0.5;
/** How far behind the news a spectator stays, who gets them in bunches. */
const SPECTATOR_LAG_FRAMES = 4;
/** How long one call works at catching up. */
const SLICE_MS = 50;
const REVIEW_MS = 250;

export interface Tally {
  /** Corrections, and the frames on show that they found wrong. */
  rollbacks: number;
  corrected: number;
  /** Frames that were due while the window was used up. */
  stalled: number;
}

export class PredictedMatch extends PeerMatch {
  readonly info: RelayedStart;
  readonly core: Rollback;
  readonly delay = new InputDelay();
  readonly tally: Tally = { rollbacks: 0, corrected: 0, stalled: 0 };
  /** When frame 0 is on the referee's clock, or null while that stands. */
  at: number | null;
  /** How many numbers of fixed changes it has, and the frame up to which that is all. */
  received = 0;
  confirmed = 0;
  stalled = false;

  readonly #clock: RefereeClock;
  readonly #offset = new SteeredOffset();
  #informed = false;
  #heardNews = false;
  #lastDue = 0;
  #lastReview = 0;
  #played = 0;

  /** `earlier` is a copy of the same match that a crash has taken back. */
  constructor(
    game: Juego,
    info: RelayedStart,
    clock: RefereeClock,
    send: (message: ToReferee) => void,
    earlier?: PeerMatch,
  ) {
    super(game, info, send, earlier);
    this.info = info;
    this.at = info.at;
    this.core = game.crearRollback(info.start);
    this.#clock = clock;
  }

  get frame(): number {
    return this.core.frame;
  }

  get inputFrame(): number {
    return Math.max(this.core.frame + 1, Math.floor(this.position) + this.delay.frames);
  }

  override get live(): boolean {
    return super.live && this.at !== null;
  }

  override resume(info: RelayedStart): void {
    super.resume(info);
    this.at = info.at;
    this.#reportEnding();
  }

  hear(closed: number, taken: number, relative: Changes): void {
    const changes = shiftFrames(relative, closed);
    if (changes.length > 0) this.core.fix(changes);
    this.received += changes.length;
    this.confirmed = Math.max(this.confirmed, closed);
    this.core.confirm(this.confirmed);
    this.outbox?.acknowledge(taken, changes);
    this.#informed ||= closed >= 0;
    this.#heardNews = true;
  }

  override hold(values: number[], frame?: number): boolean {
    const isNews = super.hold(values, frame);
    this.#heardNews ||= isNews;
    return isNews;
  }

  /** Brings the match to where it should be. `show` hears of a correction, and then of new frames. */
  advance(now: number, show: (progress: Progress) => void): void {
    this.#played = 0;
    if (this.ending) return;
    const target = this.#target(now);
    // Even what the start of the script sounds waits for frame 0.
    if (this.position < 0) return;
    if (this.#heardNews) {
      this.#heardNews = false;
      if (this.outbox) this.core.guess(this.outbox.expected(this.confirmed));
      this.#play(0, show);
    }
    if (target > this.core.frame && !this.core.over) this.#play(target, show);
    if (!this.core.finished) return;
    this.caughtUp = true;
    this.ending = this.core.scoreboard();
    this.#reportEnding();
  }

  /** How long the last `advance` took, so that a heavy game gets more delay. */
  took(ms: number): void {
    if (this.#played > 0) this.delay.measure(ms, this.#played);
  }

  close(): void {
    this.core.close();
  }

  protected moveName(index: number): number {
    return this.core.moveName(index);
  }

  #target(now: number): number {
    this.#steer(now);
    if (!this.#informed) return 0;
    const due = Math.floor(this.position);
    const { frame } = this.core;
    const slice = frame + Math.max(4, Math.min(600, Math.floor(SLICE_MS / this.delay.cost)));
    const limit = this.confirmed + WINDOW;
    this.stalled = this.caughtUp && (due > limit || this.at === null);
    if (this.stalled) this.tally.stalled += Math.max(0, due - Math.max(limit, this.#lastDue));
    this.#lastDue = Math.max(this.#lastDue, due);
    this.caughtUp ||= slice >= Math.min(due, limit) && this.position > Number.NEGATIVE_INFINITY;
    return Math.min(due, limit, slice);
  }

  #steer(now: number): void {
    const { ahead, behind, roundTrip } = this.#clock;
    if (roundTrip === null) return;
    if (this.at === null) {
      this.position = this.confirmed;
      return;
    }
    const leads = this.outbox !== null;
    if (leads && now > this.#lastReview + REVIEW_MS) {
      this.#lastReview = now;
      this.delay.review(roundTrip);
    }
    const wanted = leads
      ? ahead + (LEAST_DELAY - this.delay.frames + MARGIN_FRAMES) * FRAME_MS
      : behind - SPECTATOR_LAG_FRAMES * FRAME_MS;
    this.position = (now + this.#offset.toward(wanted, now) - this.at) / FRAME_MS;
  }

  #play(target: number, show: (progress: Progress) => void): void {
    const progress = this.core.advance(target);
    this.#played += progress.played;
    if (progress.corrected > 0) this.tally.rollbacks++;
    this.tally.corrected += progress.corrected;
    // A fingerprint is chained to all before it, so the last says enough.
    const checkpoint = progress.checkpoints.at(-1);
    if (checkpoint && this.outbox) this.send(["check", ...checkpoint]);
    show(progress);
  }

  #reportEnding(): void {
    if (this.ending && this.outbox) this.send(["end", this.core.frame, this.core.fingerprint]);
  }
}
