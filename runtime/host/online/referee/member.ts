// One connection to the referee.

import type { Causa } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import type { Hello, ToPeer } from "../protocol.ts";
import { Allowance } from "./allowance.ts";
import { Breach } from "./read-message.ts";

/** The referee's end of a connection. */
export interface Line {
  /** Who the host says that it is, and where it comes from. */
  account?: string;
  address?: string;
  /** Whether that is outside the referee's own network. */
  isRemote?: boolean;
  send(message: string | Uint8Array): void;
  /** Without a cause, its peer dials again. */
  close(why?: Causa): void;
  /** Whether so much is waiting to be sent that more should be held back. */
  congested(): boolean;
}

export class Member {
  readonly line: Line;
  lastHeard: number;
  closed = false;
  /** These three are from its hello. `key` is the digest of its token. */
  name = "";
  key = "";
  resume: Hello["resume"];
  /** Whether its page is hidden. */
  away = false;

  readonly #allowance = new Allowance(LIMITS.burstSeconds);

  constructor(line: Line, now: number) {
    this.line = line;
    this.lastHeard = now;
  }

  /** Throws `Breach`. */
  charge(length: number, now: number): void {
    const cost = Math.max(1 / LIMITS.messagesPerSecond, length / LIMITS.bytesPerSecond);
    this.#allowance.spend(cost, now);
    if (this.#allowance.isOverdrawn(now)) throw new Breach(refusal("demasiados-mensajes"));
  }

  send(message: ToPeer | Uint8Array): void {
    if (!this.closed) this.line.send(Array.isArray(message) ? JSON.stringify(message) : message);
  }

  /** Without a cause, its peer dials again. */
  close(why?: Causa): void {
    if (this.closed) return;
    if (why) this.send(["refused", why]);
    this.closed = true;
    this.line.close(why);
  }
}
