// The inputs of a match, as the referee fixes them. A change gets its frame when it arrives and
// keeps it, so it can be passed on at once, before that frame's deadline.

import type { Changes } from "../../library/shared-match.ts";
import { refusal } from "../../words/library.ts";
import type { Control, SeatControls } from "../controls.ts";
import { Lane, type Pair } from "../lane.ts";
import { LIMITS } from "../limits.ts";
import type { Batch } from "../protocol.ts";
import { Breach, invalid } from "./read-message.ts";

/** How far past the closed frame a peer may aim, and how far its backlog may then reach. */
const HORIZON = 120;
const LONGEST_BACKLOG = 900;
/** In the channel of the seats: src/world/input.hpp. */
const ABSENT_SHIFT = 4;
const ONLINE_BIT = 0x100;

const absentBit = (seat: number) => 1 << (seat + ABSENT_SHIFT);

/** Seats are from 0. */
export class InputLog {
  /** In the order in which they were fixed. */
  changes: Changes = [];
  /** Frames up to this one take no more. */
  closed = 0;
  /** For each seat, how many batches it has sent. */
  taken: number[];
  /** The last frame that has a press, a release or a move. */
  lastSharp = Number.NEGATIVE_INFINITY;
  readonly #table: SeatControls;
  readonly #lanes: Lane[];
  /** A frame holds one move, whoever makes it. */
  readonly #framesWithMoves = new Set<number>();
  /** By seat: the frames of its last moves, and how many changes it has made. */
  readonly #lastMoves: number[][];
  readonly #made: number[];
  #seats: number;

  constructor(table: SeatControls, players: number) {
    this.#table = table;
    this.#lanes = Array.from({ length: players }, () => new Lane(table.controls));
    this.taken = this.#lanes.map(() => 0);
    this.#lastMoves = this.#lanes.map(() => []);
    this.#made = this.#lanes.map(() => 0);
    this.#seats = ONLINE_BIT | ((15 << players) & 15);
  }

  /** Goes on from what was stored. Every seat has lost its connection since, and lets go. */
  restore(changes: Changes, closed: number, taken: number[]): void {
    const { controls, seats, mover } = this.#table;
    const owners = new Map(
      controls.flatMap(({ kind, channels }, control) =>
        kind === "move"
          ? []
          : channels.map((channel, seat) => [channel, { seat, control }] as const),
      ),
    );
    for (let at = 0; at < changes.length; at += 3) {
      const [frame = 0, channel = 0, value = 0] = changes.slice(at, at + 3);
      const owner = owners.get(channel);
      if (channel === seats) this.#seats = value;
      else if (!owner && channel !== mover) this.#framesWithMoves.add(frame);
      if (owner && owner.seat < this.#lanes.length) {
        this.#lane(owner.seat).recall(frame, [owner.control, value]);
        this.#count(owner.seat, 1);
      }
      if (frame > closed) this.lastSharp = Math.max(this.lastSharp, frame);
    }
    this.changes = changes;
    this.closed = closed;
    this.taken = [...taken];
    for (const seat of this.#lanes.keys()) this.letGo(seat);
  }

  /** Throws `Breach`. */
  add(seat: number, [wanted, ...numbers]: Batch): void {
    const values = new Map<number, number>();
    for (let at = 0; at < numbers.length; at += 2) {
      const [index = -1, value = Number.NaN] = numbers.slice(at, at + 2);
      const control = this.#table.controls[index];
      if (!(control && value >= control.min && value <= control.max)) throw invalid("input/1");
      if (control.kind !== "move" || this.#mayMove(seat)) values.set(index, value);
    }
    if (this.#lane(seat).open > this.closed + LONGEST_BACKLOG) throw invalid("input/1");
    if ((this.#made[seat] ?? 0) >= LIMITS.seatsChanges / this.#lanes.length) {
      throw new Breach(refusal("partida-desmedida"));
    }
    this.taken[seat] = (this.taken[seat] ?? 0) + 1;
    this.#fix(seat, Math.min(wanted, this.closed + HORIZON), [...values]);
  }

  /** Whoever drops lets go of everything. The pointer stays where it was. */
  letGo(seat: number): void {
    const releases = this.#table.controls.flatMap(({ kind }, control): Pair[] =>
      kind === "position" ? [] : [[control, 0]],
    );
    this.#fix(seat, 0, releases);
  }

  /** What the game is told. */
  isConnected(seat: number): boolean {
    return (this.#seats & absentBit(seat)) === 0;
  }

  setConnected(seat: number, connected: boolean): void {
    if (connected === this.isConnected(seat)) return;
    this.#seats ^= absentBit(seat);
    const { seats } = this.#table;
    if (seats !== undefined) this.changes.push(this.closed + 1, seats, this.#seats);
  }

  #fix(seat: number, wanted: number, given: Pair[]): void {
    const { controls, mover } = this.#table;
    const lane = this.#lane(seat);
    const pairs = lane.news(given);
    if (pairs.length === 0) return;
    const before = this.changes.length;
    let frame = Math.max(wanted, this.closed + 1, lane.open);
    if (pairs.some(([control]) => controls[control]?.kind === "move")) {
      while (this.#framesWithMoves.has(frame)) frame++;
      this.#framesWithMoves.add(frame);
      this.#lastMoves[seat] = [...(this.#lastMoves[seat] ?? []), frame].slice(-LIMITS.waitingMoves);
      if (mover !== undefined) this.changes.push(frame, mover, seat + 1);
    }
    if (lane.place(frame, pairs).sharp) this.lastSharp = Math.max(this.lastSharp, frame);
    for (const [control, value] of pairs) {
      this.changes.push(frame, (controls[control] as Control).channels[seat] as number, value);
    }
    this.#count(seat, (this.changes.length - before) / 3);
  }

  #mayMove(seat: number): boolean {
    return (this.#lastMoves[seat]?.at(-LIMITS.waitingMoves) ?? 0) <= this.closed;
  }

  #count(seat: number, changes: number): void {
    this.#made[seat] = (this.#made[seat] ?? 0) + changes;
  }

  #lane(seat: number): Lane {
    return this.#lanes[seat] as Lane;
  }
}
