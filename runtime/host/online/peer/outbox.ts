// A seat's own inputs, from when they are pressed until the referee has fixed their frames.

import type { Changes } from "../../library/rollback.ts";
import type { Control, SeatControls } from "../controls.ts";
import { Lane, type Pair, type Placed } from "../lane.ts";
import type { Batch } from "../protocol.ts";

export class Outbox {
  readonly lane: Lane;
  readonly #table: SeatControls;
  readonly #seat: number;
  readonly #ownChannels: Set<number>;
  #waiting: Placed[] = [];
  /** How many of those have been sent on this connection. */
  #sent = 0;
  #taken: number;
  #lastFixed = 0;

  /** `seat` is from 1. `taken` is how many of its batches the referee has already. */
  constructor(table: SeatControls, seat: number, taken: number) {
    this.lane = new Lane(table.controls);
    this.#table = table;
    this.#seat = seat;
    this.#taken = taken;
    this.#ownChannels = new Set(table.controls.map((_, control) => this.#channelOf(control)));
  }

  add(frame: number, pairs: Pair[]): void {
    this.#waiting.push(this.lane.place(frame, pairs));
  }

  get hasSharp(): boolean {
    return this.#waiting.slice(this.#sent).some(({ sharp }) => sharp);
  }

  /** Those not sent yet, which now count as sent. */
  takeUnsent(): Batch[] {
    const unsent = this.#waiting.slice(this.#sent);
    this.#sent = this.#waiting.length;
    return unsent.map(({ frame, pairs }) => [frame, ...pairs.flat()]);
  }

  /** The referee has `taken` batches in all, and has fixed these changes. */
  acknowledge(taken: number, fixed: Changes): void {
    const count = Math.max(0, taken - this.#taken);
    this.#waiting.splice(0, count);
    this.#sent -= count;
    this.#taken += count;
    for (let at = 0; at < fixed.length; at += 3) {
      if (this.#ownChannels.has(fixed[at + 1] as number)) {
        this.#lastFixed = Math.max(this.#lastFixed, fixed[at] as number);
      }
    }
  }

  /**
   * On a new connection, what the last one lost goes again. The referee let go of everything
   * meanwhile. Axes are taken up again, but not buttons, whose one press would then count twice.
   */
  resume(taken: number): void {
    this.acknowledge(taken, []);
    this.#sent = 0;
    const axes = this.lane.held
      .map((value, control): Pair => [control, value])
      .filter(([control, value]) => value !== 0 && this.#table.controls[control]?.kind === "axis");
    if (axes.length > 0) this.add(0, axes);
  }

  /** Where the referee will most likely put what is waiting. */
  expected(confirmed: number): Changes {
    const { controls, mover } = this.#table;
    const changes: Changes = [];
    let open = Math.max(confirmed + 1, this.#lastFixed);
    for (const { frame, pairs, sharp } of this.#waiting) {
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

  #channelOf(control: number): number {
    return (this.#table.controls[control] as Control).channels[this.#seat - 1] as number;
  }
}
