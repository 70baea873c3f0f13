// One connection to a room, and how much of the match it has been sent.

import type { Causa } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import { shiftFrames, type ToPeer } from "../protocol.ts";
import { Breach } from "./read-message.ts";
import type { RefereedMatch } from "./refereed-match.ts";
import type { Line } from "./setting.ts";

/** With nothing else to say, the closed frame is told this often. */
const BEAT_FRAMES = 3;
const CALM_BEAT_FRAMES = 30;
/** Numbers in one message, for whoever joins late. A multiple of three. */
const CHUNK = 30_000;

export class Member {
  lastHeard: number;
  closed = false;
  /** The match that it is sent, and its seat there from 0, or -1. */
  match: RefereedMatch | null = null;
  seat = -1;
  /** Whether it has said that it is in that match. Until then it speaks of the one before. */
  playing = false;
  calm = false;

  readonly #line: Line;
  #cursor = 0;
  #toldClosed = -1;
  /** Seconds of its allowance that it has used. */
  #spent = 0;

  constructor(line: Line, now: number) {
    this.#line = line;
    this.lastHeard = now;
  }

  /** Throws `Breach`. */
  charge(length: number, now: number): void {
    const cost = Math.max(1 / LIMITS.messagesPerSecond, length / LIMITS.bytesPerSecond);
    this.#spent = Math.max(0, this.#spent - (now - this.lastHeard) / 1000) + cost;
    this.lastHeard = now;
    if (this.#spent > LIMITS.burstSeconds) throw new Breach(refusal("demasiados-mensajes"));
  }

  send(message: ToPeer): void {
    if (!this.closed) this.#line.send(JSON.stringify(message));
  }

  close(why?: Causa): void {
    if (this.closed) return;
    if (why) this.send(["refused", why]);
    this.closed = true;
    this.#line.close();
  }

  /** Starts sending a match, from a place in its changes. */
  follow(match: RefereedMatch, seat: number, from = 0): void {
    const { id, at, start, names, log } = match;
    this.match = match;
    this.seat = seat;
    this.playing = false;
    this.#cursor = Math.min(from, log.changes.length);
    this.#toldClosed = -1;
    this.send(["start", { id, at, start, names, seat: seat + 1, taken: log.taken[seat] ?? 0 }]);
    this.flush();
  }

  acknowledge(match: string, calm: boolean): void {
    this.playing = match === this.match?.id;
    this.calm = calm;
  }

  /** Sends what it lacks of the match, if it is time to. */
  beat(): void {
    if (!this.match) return;
    const { log, over } = this.match;
    const interval = over ? 1 : this.calm ? CALM_BEAT_FRAMES : BEAT_FRAMES;
    const behind = log.changes.length - this.#cursor;
    const due = this.#toldClosed < 0 || log.closed >= this.#toldClosed + interval;
    if (due || behind > (this.calm ? 0 : CHUNK)) this.flush();
  }

  flush(): void {
    if (!this.match || this.#line.congested()) return;
    const { log } = this.match;
    const changes = log.changes.slice(this.#cursor, this.#cursor + CHUNK);
    this.#cursor += changes.length;
    // Changes are not in order of frame, so none is closed until all have gone.
    const whole = this.#cursor === log.changes.length;
    this.#toldClosed = whole ? log.closed : -1;
    const taken = whole ? (log.taken[this.seat] ?? 0) : 0;
    this.send(["frames", this.#toldClosed, taken, shiftFrames(changes, -this.#toldClosed)]);
  }
}
