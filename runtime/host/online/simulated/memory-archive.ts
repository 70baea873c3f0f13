// An archive for a simulated table. It keeps copies, so a referee that takes a room from it has
// only what was written.

import type { Archive, Outcome, RoomWrite, StoredRoom } from "../referee/archive.ts";
import type { Report } from "../report.ts";

export class MemoryArchive implements Archive {
  readonly isFull = false;
  readonly rooms = new Map<string, StoredRoom>();
  readonly reports: Report[] = [];
  /** While set, nothing can be read or written. */
  isDown = false;
  readonly #later: (run: () => void) => void;

  /** `later` stands for the time that a database takes. */
  constructor(later: (run: () => void) => void) {
    this.#later = later;
  }

  take(room: string, done: (stored: StoredRoom | null | "failed") => void): void {
    this.#later(() => {
      const stored = this.rooms.get(room);
      if (this.isDown || !stored) return done(this.isDown ? "failed" : null);
      stored.epoch++;
      const { game, ...data } = stored;
      done({ game, ...structuredClone(data) });
    });
  }

  save({ game, ...data }: RoomWrite, done: (outcome: Outcome) => void): void {
    const write = { game, ...structuredClone(data) };
    this.#later(() => done(this.isDown ? "failed" : this.#store(write)));
  }

  #store({ room, epoch, isNew, game, standing, from, ...write }: RoomWrite): Outcome {
    const stored = this.rooms.get(room);
    const record = write.record ?? stored?.record;
    if (!record || (isNew ? stored : stored?.epoch !== epoch)) return "lost";
    const changes = (stored?.changes.slice(0, from) ?? []).concat(write.changes);
    this.rooms.set(room, { epoch, game, record, standing, changes });
    this.reports.push(...write.reports);
    return "saved";
  }
}
