// One match as a peer plays it: which frame to show, what to guess, and what to tell the referee.

import type { Progress } from "../../contract/protocol.ts";
import type { Entrada, Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import type { Changes, Rollback } from "../../library/rollback.ts";
import { type SeatControls, seatControls } from "../controls.ts";
import type { Pair } from "../lane.ts";
import { FRAME_MS, type MatchStart, shiftFrames, type ToReferee } from "../protocol.ts";
import { InputDelay, LEAST_DELAY, WINDOW } from "./input-delay.ts";
import { Outbox } from "./outbox.ts";
import { type RefereeClock, SteeredOffset } from "./referee-clock.ts";

/** How early an input should reach the referee. */
const MARGIN_FRAMES = 0.5;
/** How far behind the news a peer stays that guesses nothing. A spectator gets them in bunches. */
const CALM_LAG_FRAMES = 1;
const SPECTATOR_LAG_FRAMES = 4;
/** A pointer or a stick that only moves is sent this often, and in a calm match less. */
const MOTION_MS = 30;
const HOVER_MS = 250;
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

export class PeerMatch {
  readonly info: MatchStart;
  readonly core: Rollback;
  readonly delay = new InputDelay();
  readonly tally: Tally = { rollbacks: 0, corrected: 0, stalled: 0 };
  /** How many numbers of fixed changes it has, and the frame up to which that is all. */
  received = 0;
  confirmed = 0;
  /** Where the clock stands, in frames. It is negative before the start. */
  position = Number.NEGATIVE_INFINITY;
  /** False while it replays a match that it joined late. */
  caughtUp = false;
  stalled = false;
  /** Set once the ending is confirmed. */
  ending: Marcador | null = null;

  readonly #table: SeatControls;
  readonly #outbox: Outbox | null;
  readonly #clock: RefereeClock;
  readonly #offset = new SteeredOffset();
  readonly #send: (message: ToReferee) => void;
  #informed = false;
  #heardNews = false;
  #lastDue = 0;
  #lastSent = Number.NEGATIVE_INFINITY;
  #lastReview = 0;
  #played = 0;

  constructor(
    game: Juego,
    info: MatchStart,
    clock: RefereeClock,
    send: (message: ToReferee) => void,
  ) {
    this.info = info;
    this.core = game.crearRollback(info.start);
    this.#table = seatControls(game.canales);
    this.#outbox = info.seat === 0 ? null : new Outbox(this.#table, info.seat, info.taken);
    this.#clock = clock;
    this.#send = send;
    send(["playing", info.id, this.calm]);
  }

  /** A turn-based match guesses no move, not even its own, and so needs few messages. */
  get calm(): boolean {
    return this.core.turnBased;
  }

  /** Whether what is pressed now counts. */
  get live(): boolean {
    return this.#outbox !== null && this.caughtUp && this.position >= -1 && !this.ending;
  }

  /** Whether inputs of its own are still on their way. */
  get waiting(): boolean {
    return (this.#outbox?.expected(0).length ?? 0) > 0;
  }

  /** The same match goes on over a new connection. */
  resume({ taken }: MatchStart): void {
    this.#send(["playing", this.info.id, this.calm]);
    this.#outbox?.resume(taken);
    this.#reportEnding();
  }

  hear(closed: number, taken: number, relative: Changes): void {
    const changes = shiftFrames(relative, closed);
    if (changes.length > 0) this.core.fix(changes);
    this.received += changes.length;
    this.confirmed = Math.max(this.confirmed, closed);
    this.core.confirm(this.confirmed);
    this.#outbox?.acknowledge(taken, changes);
    this.#informed ||= closed >= 0;
    this.#heardNews = true;
  }

  /** What the first player's controls hold in one frame. Throws `Rechazo` for a bad input. */
  press(input: Entrada, now: number): void {
    const values = this.core.channelsOf(input);
    this.hold(
      this.#table.controls.map(({ channels }) => values[channels[0] as number] as number),
      now,
    );
  }

  /** The same, as a value for each control. */
  hold(values: number[], now: number, frame = this.inputFrame): void {
    const outbox = this.#outbox;
    if (!outbox || !this.live) return;
    const pairs = outbox.lane.news(values.map((value, control): Pair => [control, value]));
    if (pairs.length === 0) return;
    const hovers =
      this.calm &&
      !outbox.lane.isSharp(pairs) &&
      this.#table.controls.every(({ kind }, control) => kind === "position" || !values[control]);
    if (hovers && now < this.#lastSent + HOVER_MS) return;
    outbox.add(frame, pairs);
    this.#heardNews = true;
  }

  /** The frame that what is pressed now is meant for. */
  get inputFrame(): number {
    return Math.max(this.core.frame + 1, Math.floor(this.position) + this.delay.frames);
  }

  sendInputs(now: number): void {
    const outbox = this.#outbox;
    if (!outbox || (now < this.#lastSent + MOTION_MS && !outbox.hasSharp)) return;
    const batches = outbox.takeUnsent();
    if (batches.length === 0) return;
    this.#lastSent = now;
    this.#send(["input", batches]);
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
      if (this.#outbox && !this.calm) this.core.guess(this.#outbox.expected(this.confirmed));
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

  #target(now: number): number {
    this.#steer(now);
    if (!this.#informed) return 0;
    const due = Math.floor(this.position);
    const { frame } = this.core;
    const slice = frame + Math.max(4, Math.min(600, Math.floor(SLICE_MS / this.delay.cost)));
    const limit = this.confirmed + WINDOW;
    this.stalled = this.caughtUp && due > limit;
    if (this.stalled) this.tally.stalled += Math.max(0, due - Math.max(limit, this.#lastDue));
    this.#lastDue = Math.max(this.#lastDue, due);
    this.caughtUp ||= slice >= Math.min(due, limit) && this.position > Number.NEGATIVE_INFINITY;
    return Math.min(due, limit, slice);
  }

  #steer(now: number): void {
    const { ahead, behind, roundTrip } = this.#clock;
    if (roundTrip === null) return;
    const leads = this.#outbox !== null && !this.calm;
    if (leads && now > this.#lastReview + REVIEW_MS) {
      this.#lastReview = now;
      this.delay.review(roundTrip);
    }
    const lag = this.calm ? CALM_LAG_FRAMES : SPECTATOR_LAG_FRAMES;
    const wanted = leads
      ? ahead + (LEAST_DELAY - this.delay.frames + MARGIN_FRAMES) * FRAME_MS
      : behind - lag * FRAME_MS;
    this.position = (now + this.#offset.toward(wanted, now) - this.info.at) / FRAME_MS;
  }

  #play(target: number, show: (progress: Progress) => void): void {
    const progress = this.core.advance(target);
    this.#played += progress.played;
    if (progress.corrected > 0) this.tally.rollbacks++;
    this.tally.corrected += progress.corrected;
    // A fingerprint is chained to all before it, so the last says enough.
    const checkpoint = progress.checkpoints.at(-1);
    if (checkpoint && this.#outbox) this.#send(["check", ...checkpoint]);
    show(progress);
  }

  #reportEnding(): void {
    if (this.ending && this.#outbox) this.#send(["end", this.core.frame, this.core.fingerprint]);
  }
}
