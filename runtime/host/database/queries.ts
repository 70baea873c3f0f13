// Every query of the referee's, once, for both databases.

import type { Paquete } from "../contract/types.ts";
import { DAY_MS, LIMITS } from "../online/limits.ts";
import type { Outcome, RoomWrite, StoredRoom } from "../online/referee/archive.ts";
import type { Directory } from "../online/referee/reception.ts";
import type { RefereedGame } from "../online/referee/refereed-game.ts";
import type { Report } from "../online/report.ts";
import type { Database } from "./schema.ts";

/** A room that may have ended unseen is anybody's once its referee has not written for this long. */
const LEASE_MS = 8000;
/** A public room that nobody has written for longer has lost its referee, and its players. */
const LISTED_MS = 90_000;
/** Lists are asked for in pieces of this many, so that their statement has one shape. */
const PIECE = 64;
const MOST_AT_ONCE = 16;

function* piecesOf(ids: string[]): Generator<string[]> {
  for (let at = 0; at < ids.length; at += PIECE) {
    yield Array.from({ length: PIECE }, (_, index) => ids[at + index] ?? "");
  }
}

async function keepGame(db: Database, { key: id, bundle }: RefereedGame, now: number) {
  const used = db.updateTable("games").set({ used_at: now }).where("id", "=", id);
  if ((await used.executeTakeFirstOrThrow()).numUpdatedRows > 0) return;
  await db
    .insertInto("games")
    .values({ id, name: bundle.nombre, bundle: JSON.stringify(bundle), used_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns false if the room is another referee's. That is the only lock that there is. */
async function writeRow(db: Database, write: RoomWrite, now: number): Promise<boolean> {
  const { room: id, epoch, listing } = write;
  const record = write.record && JSON.stringify(write.record);
  const row = {
    standing: JSON.stringify(write.standing),
    code: listing.code,
    vacancies: listing.vacancies,
    unsettled: Number(listing.unsettled),
    changes: (write.from + write.changes.length) / 3,
    touched_at: now,
    expires_at: now + listing.keepDays * DAY_MS,
  };
  if (write.isNew && record) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("rooms")
      .values({ ...row, id, epoch, record, game: write.game.key, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }
  const { numUpdatedRows } = await db
    .updateTable("rooms")
    .set({ ...row, record })
    .where("id", "=", id)
    .where("epoch", "=", epoch)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function writeRoom(db: Database, write: RoomWrite, now: number): Promise<Outcome> {
  const { room, from: place } = write;
  if (!(await writeRow(db, write, now))) return "lost";
  if (place === 0 && write.record) await db.deleteFrom("inputs").where("room", "=", room).execute();
  if (write.changes.length > 0) {
    // A write whose answer was lost comes again from the same place, with as much or more.
    const changes = JSON.stringify(write.changes);
    await db
      .insertInto("inputs")
      .values({ room, place, changes })
      .onConflict((conflict) => conflict.columns(["room", "place"]).doUpdateSet({ changes }))
      .execute();
  }
  for (const report of write.reports) {
    await db
      .insertInto("reports")
      .values({
        id: [report.id, report.partida.cuadros, ...report.desviados].join("-"),
        game: write.game.key,
        report: JSON.stringify(report),
        due_at: 0,
        expires_at: now + LIMITS.reportDays * DAY_MS,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return "saved";
}

export class Queries implements Directory {
  readonly #db: Database;
  readonly #now: () => number;

  constructor(db: Database, now: () => number = Date.now) {
    this.#db = db;
    this.#now = now;
  }

  /** In one transaction. Every referee locks rows in the order of their ids, so none deadlock. */
  save(writes: RoomWrite[]): Promise<Map<RoomWrite, Outcome>> {
    const now = this.#now();
    const games = new Map(writes.flatMap(({ isNew, game }) => (isNew ? [[game.key, game]] : [])));
    return this.#db.transaction().execute(async (db) => {
      const outcomes = new Map<RoomWrite, Outcome>();
      for (const [, game] of [...games].sort(([a], [b]) => (a < b ? -1 : 1))) {
        await keepGame(db, game, now);
      }
      for (const write of writes.toSorted((a, b) => (a.room < b.room ? -1 : 1))) {
        outcomes.set(write, await writeRoom(db, write, now));
      }
      return outcomes;
    });
  }

  /** Raises its epoch, so that the next write of whoever had it fails. `game` is a key. */
  take(id: string): Promise<(Omit<StoredRoom, "game"> & { game: string }) | null> {
    return this.#db.transaction().execute(async (db) => {
      await db
        .updateTable("rooms")
        .set((row) => ({ epoch: row("epoch", "+", 1), touched_at: this.#now() }))
        .where("id", "=", id)
        .execute();
      const room = await db
        .selectFrom("rooms")
        .select(["epoch", "game", "record", "standing"])
        .where("id", "=", id)
        .executeTakeFirst();
      if (!room) return null;
      const runs = db.selectFrom("inputs").select("changes").where("room", "=", id);
      const inputs = await runs.orderBy("place").execute();
      const changes = inputs.flatMap((run): number[] => JSON.parse(run.changes));
      const [record, standing] = [JSON.parse(room.record), JSON.parse(room.standing)];
      return { ...room, record, standing, changes };
    });
  }

  async bundle(key: string): Promise<Paquete> {
    const game = this.#db.selectFrom("games").select("bundle").where("id", "=", key);
    return JSON.parse((await game.executeTakeFirstOrThrow()).bundle);
  }

  async epochs(ids: string[]): Promise<Map<string, number>> {
    const epochs = new Map<string, number>();
    for (const piece of piecesOf(ids)) {
      const rooms = this.#db.selectFrom("rooms").select(["id", "epoch"]).where("id", "in", piece);
      for (const { id, epoch } of await rooms.execute()) epochs.set(id, epoch);
    }
    return epochs;
  }

  /** Rooms whose match may have ended, and that no referee looks after. */
  async orphans(): Promise<string[]> {
    const rooms = await this.#db
      .selectFrom("rooms")
      .select("id")
      .where("unsettled", "=", 1)
      .where("touched_at", "<", this.#now() - LEASE_MS)
      .limit(MOST_AT_ONCE)
      .execute();
    return rooms.map(({ id }) => id);
  }

  async findCode(code: string) {
    return this.#db
      .selectFrom("rooms")
      .innerJoin("games", "games.id", "rooms.game")
      .select(["rooms.id as room", "games.name as game"])
      .where("code", "=", code)
      .where("touched_at", ">", this.#now() - LIMITS.codeMinutes * 60_000)
      .executeTakeFirst();
  }

  async findVacancy({ key }: RefereedGame, except = "") {
    return this.#db
      .selectFrom("rooms")
      .select(["id as room", "vacancies"])
      .where("game", "=", key)
      .where("vacancies", ">", 0)
      .where("id", "!=", except)
      .where("touched_at", ">", this.#now() - LISTED_MS)
      .orderBy("created_at")
      .orderBy("id")
      .limit(1)
      .executeTakeFirst();
  }

  async findRooms(ids: string[]) {
    const [piece] = piecesOf(ids);
    if (!piece) return [];
    const rooms = await this.#db
      .selectFrom("rooms")
      .innerJoin("games", "games.id", "rooms.game")
      .select(["rooms.id as room", "games.name as game", "record", "standing"])
      .where("rooms.id", "in", piece)
      .orderBy("touched_at", "desc")
      .execute();
    return rooms.map(({ record, standing, ...room }) => ({
      ...room,
      record: JSON.parse(record),
      standing: JSON.parse(standing),
    }));
  }

  async findBundle(id: string): Promise<Paquete | undefined> {
    const room = this.#db.selectFrom("rooms").select("game").where("id", "=", id);
    const found = await room.executeTakeFirst();
    return found && this.bundle(found.game);
  }

  async dueReports(): Promise<string[]> {
    const due = this.#db.selectFrom("reports").select("id").where("due_at", "<=", this.#now());
    const reports = await due.orderBy("due_at").limit(MOST_AT_ONCE).execute();
    return reports.map(({ id }) => id);
  }

  /** Makes a report this referee's for a while, unless another has just done so. */
  async claimReport(id: string, ms: number): Promise<{ report: Report; game: string } | undefined> {
    const now = this.#now();
    const claim = this.#db.updateTable("reports").set({ due_at: now + ms });
    const due = claim.where("id", "=", id).where("due_at", "<=", now);
    if ((await due.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return undefined;
    const row = this.#db.selectFrom("reports").select(["report", "game"]).where("id", "=", id);
    const found = await row.executeTakeFirst();
    return found && { report: JSON.parse(found.report), game: found.game };
  }

  async postponeReport(id: string, ms: number): Promise<void> {
    const later = { due_at: this.#now() + ms };
    await this.#db.updateTable("reports").set(later).where("id", "=", id).execute();
  }

  async deleteReport(id: string): Promise<void> {
    await this.#db.deleteFrom("reports").where("id", "=", id).execute();
  }

  async deleteExpired(): Promise<void> {
    const db = this.#db;
    const now = this.#now();
    await db.deleteFrom("rooms").where("expires_at", "<", now).execute();
    await db.deleteFrom("reports").where("expires_at", "<", now).execute();
    await db
      .deleteFrom("games")
      .where("used_at", "<", now - DAY_MS)
      .where("id", "not in", db.selectFrom("rooms").select("game").distinct())
      .where("id", "not in", db.selectFrom("reports").select("game").distinct())
      .execute();
  }

  async count(): Promise<{ rooms: number; changes: number; reports: number }> {
    const db = this.#db;
    const { rooms, changes } = await db
      .selectFrom("rooms")
      .select(({ fn }) => [fn.countAll().as("rooms"), fn.sum("changes").as("changes")])
      .executeTakeFirstOrThrow();
    const { reports } = await db
      .selectFrom("reports")
      .select(({ fn }) => fn.countAll().as("reports"))
      .executeTakeFirstOrThrow();
    return { rooms: Number(rooms), changes: Number(changes), reports: Number(reports) };
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
