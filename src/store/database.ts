import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { packageFile } from "../package-root.ts";

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

/** Waiting for a lock stops the whole process, so the wait is short. */
const LOCK_WAIT_MS = 200;

/** Opens the file (or ":memory:") so that a commit is on disk when it returns, and migrates it. */
export function openDatabase(path: string): Database {
  const sqlite = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  sqlite.pragma("journal_mode = WAL");
  sqlite.pragma("synchronous = FULL");
  const db = drizzle(sqlite);
  // A migration that rebuilds a table drops it first, which foreign keys would not allow.
  sqlite.pragma("foreign_keys = OFF");
  migrate(db, { migrationsFolder: packageFile("migrations") });
  sqlite.pragma("foreign_keys = ON");
  return db;
}
