// What a peer does in either kind of match: it takes what its person presses, and sends it.

import type { Progress } from "../../contract/protocol.ts";
import type { Entrada, Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { type SeatControls, seatControls } from "../controls.ts";
import type { Pair } from "../lane.ts";
import type { MatchStart, ToReferee } from "../protocol.ts";
import { Outbox } from "./outbox.ts";

/** A pointer or a stick that only moves is sent this often. */
const MOTION_MS = 30;

export abstract class PeerMatch {
  abstract readonly info: MatchStart;
  /** Null for a spectator. */
  readonly outbox: Outbox | null;
  /** Where the clock stands, in frames. It is negative before the start. */
  position = Number.NEGATIVE_INFINITY;
  /** False until it can show the match as it stands. */
  caughtUp = false;
  /** Set once the ending is certain. */
  ending: Marcador | null = null;

  protected readonly send: (message: ToReferee) => void;
  readonly #game: Juego;
  readonly #table: SeatControls;
  #lastSent = Number.NEGATIVE_INFINITY;

  /** It takes over the inputs that an `earlier` copy of the match had not seen stored. */
  constructor(
    game: Juego,
    { id, seat, taken }: MatchStart,
    send: (message: ToReferee) => void,
    earlier?: PeerMatch,
  ) {
    this.#game = game;
    this.#table = seatControls(game.canales);
    this.send = send;
    earlier?.outbox?.resume(taken);
    this.outbox = seat === 0 ? null : (earlier?.outbox ?? new Outbox(this.#table, seat, taken));
    send(["playing", id]);
  }

  /** The frame on show. */
  abstract get frame(): number;
  /** The frame that what is pressed now is meant for. */
  abstract get inputFrame(): number;
  /** Brings the match to where it should be. Only one that the peer plays has any `Progress`. */
  abstract advance(now: number, show: (progress: Progress) => void): void;
  abstract close(): void;
  /** Of the legal move at `index`, or 0. */
  protected abstract moveName(index: number): number;

  /** Whether what is pressed now counts. */
  get live(): boolean {
    return this.outbox !== null && this.caughtUp && this.position >= -1 && !this.ending;
  }

  /** The same match goes on over a new connection. */
  resume({ id, taken }: MatchStart): void {
    this.send(["playing", id]);
    this.outbox?.resume(taken);
  }

  /** What the first player's controls hold in one frame. Throws `Rechazo` for a bad input. */
  press(input: Entrada): void {
    const channels = this.#game.channelsOf(input);
    const values = this.#table.controls.map(({ kind, channels: [first = 0] }) => {
      const value = channels[first] ?? 0;
      return kind === "move" && value > 0 ? this.moveName(value - 1) : value;
    });
    this.hold(values);
  }

  /** The same, as a value for each control. Returns whether any is news. */
  hold(values: number[], frame = this.inputFrame): boolean {
    const { outbox } = this;
    if (!outbox || !this.live) return false;
    const pairs = outbox.lane.news(values.map((value, control): Pair => [control, value]));
    if (pairs.length > 0) outbox.add(frame, pairs);
    return pairs.length > 0;
  }

  sendInputs(now: number): void {
    const { outbox } = this;
    if (!outbox || (now < this.#lastSent + MOTION_MS && !outbox.hasSharp)) return;
    const batches = outbox.takeUnsent();
    if (batches.length === 0) return;
    this.#lastSent = now;
    this.send(["input", batches]);
  }
}
