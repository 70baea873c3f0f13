// What the referee is given by its host, which owns the sockets, the clock, the threads and the
// database. Whatever takes a `done` calls it when it likes.

import type { Authority } from "../../library/authority.ts";
import type { SharedStart } from "../../library/shared-match.ts";
import type { Question } from "../protocol.ts";
import type { Archive } from "./archive.ts";
import type { Member } from "./member.ts";
import type { RefereedGame } from "./refereed-game.ts";
import type { Replay, ReplayJob } from "./replay.ts";

/** A match that is being played, until it is given back. */
export interface Loan {
  core: Authority;
  /** `broken` says that it threw, so that nothing in its memory can be trusted. */
  giveBack(broken: boolean): void;
}

export interface Setting {
  /** The newest version. */
  findGame(name: string): RefereedGame | undefined;
  archive: Archive;
  reception?: { serve(member: Member, question: Question, now: number): void };
  /** 32 hexadecimal digits that nobody can guess. */
  secret(): string;
  /** What is stored in place of a token. */
  digest(token: string): string;
  luck(secret: boolean): Pick<SharedStart, "semilla" | "clave">;
  /** Milliseconds since 1970. */
  wallClock(): number;
  /** Gives null if there was no verdict. */
  replay(game: RefereedGame, job: ReplayJob, done: (replay: Replay | null) => void): void;
  /** Gives null if the match could not be opened. */
  borrow(game: RefereedGame, start: SharedStart, done: (loan: Loan | null) => void): void;
  /** Hears of an error that cost a room its place in memory. */
  fail(error: unknown): void;
  /** From when all are ready to frame 0. */
  countdownMs: number;
}
