// The referee's archive, in its database. Writes that come together share one transaction, and so
// one wait for the disk.

import type { Queries } from "../../database/queries.ts";
import { LIMITS } from "../../online/limits.ts";
import type { Archive, Outcome, RoomWrite, StoredRoom } from "../../online/referee/archive.ts";
import type { Games } from "./games.ts";

/** For how long a write that nobody waits for stays in the queue. */
const GATHER_MS = 100;
const MOST_WRITES = 64;

export interface ArchiveEvents {
  /** The database has begun to fail. */
  down(error: unknown): void;
  /** An error that is not the database's. */
  fail(error: unknown): void;
  written(write: RoomWrite, seconds: number): void;
}

interface Queued {
  write: RoomWrite;
  done(outcome: Outcome): void;
  since: number;
}

export class SqlArchive implements Archive {
  counts = { rooms: 0, changes: 0, reports: 0 };

  readonly #queries: Queries;
  readonly #games: Games;
  readonly #events: ArchiveEvents;
  /** A full disk can still be read, so each is known apart. */
  readonly #failing = { reads: false, writes: false };
  #queue: Queued[] = [];
  #writing = false;

  constructor(queries: Queries, games: Games, events: ArchiveEvents) {
    this.#queries = queries;
    this.#games = games;
    this.#events = events;
  }

  get isUp(): boolean {
    return !this.#failing.reads && !this.#failing.writes;
  }

  get isFull(): boolean {
    return this.counts.rooms >= LIMITS.storedRooms || this.counts.changes >= LIMITS.storedChanges;
  }

  /** Runs queries, and notes whether the database answers. Gives `failed` if it does not. */
  async attempt<Result>(kind: "reads" | "writes", work: () => Promise<Result>) {
    try {
      const result = await work();
      this.#failing[kind] = false;
      return result;
    } catch (error) {
      if (this.isUp) this.#events.down(error);
      this.#failing[kind] = true;
      return "failed" as const;
    }
  }

  take(room: string, done: (stored: StoredRoom | null | "failed") => void): void {
    const taken = this.attempt("writes", async () => {
      const stored = await this.#queries.take(room);
      return stored && { ...stored, game: await this.#games.stored(stored.game) };
    });
    taken.then(done).catch(this.#events.fail);
  }

  save(write: RoomWrite, done: (outcome: Outcome) => void): void {
    this.#queue.push({ write, done, since: performance.now() });
    if (write.urgent) setImmediate(() => this.flush());
  }

  /** Call it often. */
  flush(): void {
    const [oldest] = this.#queue;
    if (this.#writing || !oldest) return;
    const urgent = this.#queue.filter(({ write }) => write.urgent);
    const isRipe = performance.now() > oldest.since + GATHER_MS;
    if (urgent.length === 0 && !isRipe) return;
    const batch = new Set((isRipe ? [...urgent, ...this.#queue] : urgent).slice(0, MOST_WRITES));
    this.#queue = this.#queue.filter((queued) => !batch.has(queued));
    this.#writing = true;
    void this.#write([...batch]).finally(() => {
      this.#writing = false;
      setImmediate(() => this.flush());
    });
  }

  async #write(batch: Queued[]): Promise<void> {
    const writes = batch.map(({ write }) => write);
    const outcomes = await this.attempt("writes", () => this.#queries.save(writes));
    for (const { write, done, since } of batch) {
      const outcome = outcomes === "failed" ? outcomes : (outcomes.get(write) ?? "failed");
      try {
        done(outcome);
      } catch (error) {
        this.#events.fail(error);
      }
      if (outcome !== "saved") continue;
      if (write.isNew) this.counts.rooms++;
      this.#events.written(write, (performance.now() - since) / 1000);
    }
  }
}
