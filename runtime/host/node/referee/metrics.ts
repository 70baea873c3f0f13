// What a referee tells Prometheus. No label holds a room's id or a player's name.

import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Referee } from "../../online/referee/referee.ts";
import { words } from "../../words/library.ts";
import type { SqlArchive } from "./sql-archive.ts";

const PHASES = ["lobby", "playing", "over"];
const WRITE_SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const help = words("en").referee.metrics;

export class Metrics {
  readonly #registry = new Registry();
  readonly matches = new Counter(this.#about("matches_total", "game"));
  readonly refusals = new Counter(this.#about("refusals_total", "cause"));
  readonly failures = new Counter(this.#about("failures_total", "cause"));
  readonly writes = new Histogram({ ...this.#about("write_seconds"), buckets: WRITE_SECONDS });
  readonly #rooms = new Gauge(this.#about("rooms", "phase"));
  readonly #storedRooms = new Gauge(this.#about("stored_rooms"));
  readonly #secretMatches = new Gauge(this.#about("secret_matches"));
  readonly #connections = new Gauge(this.#about("connections"));
  readonly #databaseUp = new Gauge(this.#about("database_up"));
  readonly #pendingRecordings = new Gauge(this.#about("pending_recordings"));

  text({ rooms, awake, connections }: Referee, { counts, isUp }: SqlArchive): Promise<string> {
    for (const phase of PHASES) {
      this.#rooms.set({ phase }, rooms.filter((room) => room.phase === phase).length);
    }
    this.#storedRooms.set(counts.rooms);
    this.#secretMatches.set(awake);
    this.#connections.set(connections);
    this.#databaseUp.set(Number(isUp));
    this.#pendingRecordings.set(counts.reports);
    return this.#registry.metrics();
  }

  #about(name: keyof typeof help, ...labelNames: string[]) {
    return {
      name: `greengames_${name}`,
      help: help[name],
      labelNames,
      registers: [this.#registry],
    };
  }
}
