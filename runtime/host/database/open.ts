// Opens the referee's database. Nothing else knows which of the two it is.

import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect, SqliteDialect, type SqliteStatement, sql } from "kysely";
import { Rechazo } from "../library/refusal.ts";
import { explain } from "../words/library.ts";
import { type Database, migrate } from "./schema.ts";

const IN_MEMORY = ":memory:";
/** In PostgreSQL the tables keep to a schema, so they can share a database with an author's own. */
const SCHEMA = "greengames";
/** A referee that freezes, or a server that does, holds nobody up for longer. */
const PATIENCE_MS = 5000;
const RETRY_MS = 20;
const CONNECTIONS = 4;

async function openPostgres(connectionString: string): Promise<Database> {
  const { Pool } = (await import("pg")).default;
  const pool = new Pool({
    connectionString,
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    query_timeout: 2 * PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // A connection that breaks fails its query, if it has one, and is replaced.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return db.withSchema(SCHEMA);
}

/** Of two that set up a new file together, SQLite may refuse one at once, whatever its timeout. */
async function onceFree(work: () => unknown): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      await work();
      return;
    } catch (error) {
      const isBusy = String(Object(error).code).startsWith("SQLITE_BUSY");
      if (!isBusy || performance.now() > deadline) throw error;
    }
  }
}

async function openSqlite(file: string): Promise<Database> {
  const Sqlite = (await import("libsql")).default;
  if (file !== IN_MEMORY) {
    // It holds the keys of the matches that are under way.
    mkdirSync(path.dirname(file), { recursive: true });
    closeSync(openSync(file, "a", 0o600));
  }
  const sqlite = new Sqlite(file);
  const pragmas = ["busy_timeout = 1000", "journal_mode = WAL", "synchronous = FULL"];
  await onceFree(() => {
    for (const pragma of [...pragmas, "foreign_keys = ON"]) sqlite.exec(`PRAGMA ${pragma}`);
  });
  // The queries have few shapes, and a statement's memory is freed only by the collector.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (query: string) => {
    // After a full disk SQLite has rolled back by itself, and a second try would hide the cause.
    const text = query === "rollback" && !sqlite.inTransaction ? "select 1" : query;
    const statement = statements.get(text) ?? (sqlite.prepare(text) as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  const database = { prepare, close: () => void sqlite.close() };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

/** The migrator takes no lock on SQLite, nor a transaction. Closing after an error undoes this one. */
async function migrateSqlite(db: Database): Promise<boolean> {
  await onceFree(() => sql`begin immediate`.execute(db));
  const isKnown = await migrate(db);
  await sql`commit`.execute(db);
  return isKnown;
}

/** Without its password, or anything else that may follow its path. */
function nameOf(address: string): string {
  if (!URL.canParse(address)) return "postgres://";
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname}`;
}

/** Node's error for a host with several addresses has no message of its own. */
export const causeText = (error: unknown): string =>
  error instanceof Error ? error.message || String(Object(error).code) : String(error);

/** `address` is a `postgres://` one or a SQLite file. Throws `Rechazo`. */
export async function openDatabase(address: string): Promise<Database> {
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(address)?.[1]?.toLowerCase();
  const isPostgres = scheme === "postgres" || scheme === "postgresql";
  if (scheme && !isPostgres) {
    throw new Rechazo(
      "PETICION_INVALIDA",
      explain("base-desconocida", { esquema: `${scheme}://` }),
    );
  }
  const base = isPostgres ? nameOf(address) : address;
  let db: Database | undefined;
  try {
    db = await (isPostgres ? openPostgres(address) : openSqlite(address));
    if (await (isPostgres ? migrate(db, SCHEMA) : migrateSqlite(db))) return db;
  } catch (error) {
    await db?.destroy();
    const why = explain("base-inaccesible", { base, detalle: causeText(error) });
    throw new Rechazo("BASE_INACCESIBLE", why);
  }
  await db.destroy();
  throw new Rechazo("FORMATO_NUEVO", explain("base-posterior", { base }));
}
