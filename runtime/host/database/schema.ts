// The referee's tables, and the migrations that make them. The same statements serve SQLite and
// PostgreSQL. Times are milliseconds since 1970, and JSON is text. A released migration never
// changes, and neither does the JSON in its columns without a later one that rewrites it.

import { type Kysely, type Migration, Migrator } from "kysely";

export interface Tables {
  /** By the digest of its bundle. */
  games: { id: string; name: string; bundle: string; used_at: number };
  rooms: {
    id: string;
    game: string;
    /** Only the referee that last raised it may write. */
    epoch: number;
    /** `RoomRecord` and `Standing`. */
    record: string;
    standing: string;
    code: string | null;
    vacancies: number;
    unsettled: number;
    /** How many changes its inputs hold. */
    changes: number;
    created_at: number;
    touched_at: number;
    expires_at: number;
  };
  /** A match's changes, in runs of numbers that each start at a place. */
  inputs: { room: string; place: number; changes: string };
  /** Those that are yet to be handed over. Whoever raises `due_at` tries next. */
  reports: { id: string; game: string; report: string; due_at: number; expires_at: number };
}

export type Database = Kysely<Tables>;

const TIME = "double precision";

const MIGRATIONS: Record<string, Migration> = {
  "0001-rooms": {
    async up({ schema }) {
      const table = (name: string) => schema.createTable(name);
      await table("games")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("bundle", "text", (column) => column.notNull())
        .addColumn("used_at", TIME, (column) => column.notNull())
        .execute();
      await table("rooms")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("game", "text", (column) => column.notNull().references("games.id"))
        .addColumn("epoch", "integer", (column) => column.notNull())
        .addColumn("standing", "text", (column) => column.notNull())
        .addColumn("code", "text")
        .addColumn("vacancies", "integer", (column) => column.notNull())
        .addColumn("unsettled", "integer", (column) => column.notNull())
        .addColumn("changes", "integer", (column) => column.notNull())
        .addColumn("created_at", TIME, (column) => column.notNull())
        .addColumn("touched_at", TIME, (column) => column.notNull())
        .addColumn("expires_at", TIME, (column) => column.notNull())
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await table("inputs")
        .addColumn("room", "text", (column) =>
          column.notNull().references("rooms.id").onDelete("cascade"),
        )
        .addColumn("place", "integer", (column) => column.notNull())
        .addColumn("changes", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("inputs_key", ["room", "place"])
        .execute();
      await table("reports")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("game", "text", (column) => column.notNull().references("games.id"))
        .addColumn("due_at", TIME, (column) => column.notNull())
        .addColumn("expires_at", TIME, (column) => column.notNull())
        .addColumn("report", "text", (column) => column.notNull())
        .execute();
      for (const columns of [["code"], ["game", "vacancies"], ["unsettled"]]) {
        const index = schema.createIndex(`rooms_by_${columns.join("_")}`);
        await index.on("rooms").columns(columns).execute();
      }
    },
  },
};

/** Returns false, and changes nothing, for a database that a later release has migrated. */
export async function migrate(db: Database, migrationTableSchema?: string): Promise<boolean> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith("corrupted migrations")) return false;
  if (error) throw error;
  return true;
}
