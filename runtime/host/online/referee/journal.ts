// Keeps a room stored. Most changes are written within a second. One that is committed is written at
// once, and until then the room tells nobody anything.

import type { Report } from "../report.ts";
import type { Archive, Listing, MatchRecord, RoomRecord, Standing } from "./archive.ts";
import type { InputLog } from "./input-log.ts";
import type { RefereedGame } from "./refereed-game.ts";

const BATCH_MS = 1000;
const RETRY_MS = 500;
/** With no change, a write shows that the room is still looked after, or still in use. */
const UNSETTLED_TOUCH_MS = 3000;
const TOUCH_MS = 60_000;

interface StoredMatch {
  readonly record: MatchRecord;
  readonly log: InputLog;
  readonly unsettled: boolean;
  standing(): Standing;
}

/** The room, as its journal sees it. */
export interface Subject {
  readonly id: string;
  readonly game: RefereedGame;
  readonly match: StoredMatch | null;
  readonly isEmpty: boolean;
  record(): RoomRecord;
  listing(): Listing;
  /** A write has been stored, or another referee has the room. */
  saved(): void;
  lost(): void;
}

/** What the archive is known to hold of a match. */
export interface Kept {
  match: StoredMatch | null;
  standing: Standing | null;
  /** How many numbers of its changes. */
  length: number;
}

export class Journal {
  readonly epoch: number;
  kept: Kept = { match: null, standing: null, length: 0 };

  readonly #archive: Archive;
  readonly #subject: Subject;
  #isNew: boolean;
  #reports: Report[] = [];
  /** Each counts the changes of its kind, and then those of them that are stored. */
  readonly #commits = { made: 0, stored: 0 };
  readonly #notes = { made: 0, stored: 0 };
  /** The standing and the listing that are stored, as text. */
  #summary = "";
  #state: "idle" | "writing" | "failed" | "lost" = "idle";
  #lastWrite = Number.NEGATIVE_INFINITY;
  #lastLook = Number.NEGATIVE_INFINITY;

  /** With no `epoch`, the room is a new one. */
  constructor(archive: Archive, subject: Subject, epoch?: number) {
    this.#archive = archive;
    this.#subject = subject;
    this.#isNew = epoch === undefined;
    this.epoch = epoch ?? 1;
    if (!this.#isNew) return;
    this.note();
    this.commit();
  }

  /** Whether all that was committed is stored, so that the room may speak. */
  get isSafe(): boolean {
    return this.#commits.stored === this.#commits.made;
  }

  /** Whether the archive has everything. */
  get isClean(): boolean {
    return this.#state === "idle" && this.isSafe && !this.#hasNews();
  }

  /** The room's record has changed. */
  note(): void {
    this.#notes.made++;
  }

  /** Nobody may be told of what has happened until it is stored. */
  commit(): void {
    this.#commits.made++;
  }

  /** It is stored with the inputs that it comes from, and handed over from there. */
  report(report: Report): void {
    this.#reports.push(report);
    this.commit();
  }

  /** The next `tend` does not wait for a batch to fill. */
  hurry(): void {
    this.#lastLook = Number.NEGATIVE_INFINITY;
  }

  /** Starts a write, if one is due. */
  tend(now: number): void {
    const state = this.#state;
    const since = now - this.#lastWrite;
    if (state === "writing" || state === "lost" || (state === "failed" && since < RETRY_MS)) return;
    if (state === "idle" && this.isSafe) {
      if (now < this.#lastLook + BATCH_MS) return;
      this.#lastLook = now;
      const { match, isEmpty } = this.#subject;
      const touch = match?.unsettled ? UNSETTLED_TOUCH_MS : isEmpty ? Infinity : TOUCH_MS;
      if (!(since > touch || this.#hasNews())) return;
    }
    this.#lastWrite = now;
    this.#write();
  }

  #summarise(): string {
    const { match } = this.#subject;
    return JSON.stringify([match?.standing(), match?.log.changes.length, this.#subject.listing()]);
  }

  #hasNews(): boolean {
    return this.#notes.stored < this.#notes.made || this.#summarise() !== this.#summary;
  }

  #write(): void {
    const subject = this.#subject;
    const { id: room, game, match } = subject;
    const [commits, notes, summary] = [this.#commits.made, this.#notes.made, this.#summarise()];
    const from = match === this.kept.match ? this.kept.length : 0;
    const write = {
      room,
      epoch: this.epoch,
      isNew: this.#isNew,
      game,
      record: this.#notes.stored < notes ? subject.record() : undefined,
      standing: match?.standing() ?? null,
      listing: subject.listing(),
      from,
      changes: match?.log.changes.slice(from) ?? [],
      reports: [...this.#reports],
      urgent: !this.isSafe,
    };
    this.#state = "writing";
    this.#archive.save(write, (outcome) => {
      this.#state = outcome === "saved" ? "idle" : outcome;
      if (outcome === "lost") subject.lost();
      if (outcome !== "saved") return;
      this.#isNew = false;
      this.#commits.stored = commits;
      this.#notes.stored = notes;
      this.#summary = summary;
      this.#reports = this.#reports.slice(write.reports.length);
      this.kept = { match, standing: write.standing, length: from + write.changes.length };
      subject.saved();
    });
  }
}
