// A seat's own inputs, from when they are pressed until the referee has stored them.

import type { Changes } from "../../library/shared-match.ts";
import type { Control, SeatControls } from "../controls.ts";
import { Lane, type Pair, type Placed } from "../lane.ts";
import type { Batch } from "../protocol.ts";

export class Outbox {
  readonly lane: Lane;
  readonly #table: SeatControls;
  readonly #seat: number;
  readonly #ownChannels: Set<number>;
  #batches: Placed[] = [];
  /** Counts of all the seat's batches: stored, and so no longer here; fixed; and sent. */
  #kept: number;
  #taken: number;
  #sent: number;
  #lastFixed = 0;

  /** `seat` is from 1. `taken` is how many of its batches the referee has already. */
  constructor(table: SeatControls, seat: number, taken: number) {
    this.lane = new Lane(table.controls);
    this.#table = table;
    this.#seat = seat;
    this.#kept = this.#taken = this.#sent = taken;
    this.#ownChannels = new Set(table.controls.map((_, control) => this.#channelOf(control)));
  }

  /** How many batches the seat has made in all. */
  get count(): number {
    return this.#kept + this.#batches.length;
  }

  add(frame: number, pairs: Pair[]): void {
    this.#batches.push(this.lane.place(frame, pairs));
  }

  get hasSharp(): boolean {
    return this.#from(this.#sent).some(({ sharp }) => sharp);
  }

  /** Those not sent yet, which now count as sent. */
  takeUnsent(): Batch[] {
    const unsent = this.#from(this.#sent);
    this.#sent = this.count;
    return unsent.map(({ frame, pairs }) => [frame, ...pairs.flat()]);
  }

  /** The referee has `taken` batches in all, and has fixed these changes. */
  acknowledge(taken: number, fixed: Changes): void {
    this.#taken = Math.max(this.#taken, taken);
    for (let at = 0; at < fixed.length; at += 3) {
      if (this.#ownChannels.has(fixed[at + 1] as number)) {
        this.#lastFixed = Math.max(this.#lastFixed, fixed[at] as number);
      }
    }
  }

  /** So many are stored. */
  forget(kept: number): void {
    this.#batches = this.#from(kept);
    this.#kept = Math.max(this.#kept, kept);
  }

  /**
   * On a new connection, what the last one lost goes again, and so does what a crash took back. The
   * referee let go of everything meanwhile. Axes are taken up again, but not buttons, whose one press
   * would then count twice.
   */
  resume(taken: number): void {
    if (taken < this.#taken) this.#lastFixed = 0;
    // Those that it has taken stay until it has stored them, unless the counts have parted.
    if (taken < this.#kept || taken > this.count) {
      this.#batches = this.#from(taken);
      this.#kept = taken;
    }
    this.#taken = this.#sent = taken;
    const axes = this.lane.held
      .map((value, control): Pair => [control, value])
      .filter(([control, value]) => value !== 0 && this.#table.controls[control]?.kind === "axis");
    if (axes.length > 0) this.add(0, axes);
  }

  /** Where the referee will most likely put what it has not fixed. */
  expected(confirmed: number): Changes {
    const { controls, mover } = this.#table;
    const changes: Changes = [];
    let open = Math.max(confirmed + 1, this.#lastFixed);
    for (const { frame, pairs, sharp } of this.#from(this.#taken)) {
      open = Math.max(open, frame);
      for (const [control, value] of pairs) {
        changes.push(open, this.#channelOf(control), value);
        if (controls[control]?.kind === "move" && mover !== undefined) {
          changes.push(open, mover, this.#seat);
        }
      }
      open += Number(sharp);
    }
    return changes;
  }

  #from(count: number): Placed[] {
    return this.#batches.slice(Math.max(0, count - this.#kept));
  }

  #channelOf(control: number): number {
    return (this.#table.controls[control] as Control).channels[this.#seat - 1] as number;
  }
}
