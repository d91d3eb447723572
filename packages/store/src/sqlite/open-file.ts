import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@rb/types/internal";
import Libsql from "libsql";
import { connect, type Database } from "../database/dialect.js";
import { isOutage } from "../database/is-outage.js";
import { FORMAT_VERSION, migrationsFrom, refuseNewer, StoreError } from "../database/migrations.js";
import type { Rows } from "../database/schema-builder.js";
import { isBusy, LibsqlDriver, LOCK_WAIT_MS } from "./libsql-driver.js";
import { sqliteDialect } from "./sqlite-dialect.js";

/** "rbDB", in the file's header. */
const APPLICATION_ID = 0x72624442;
const IN_MEMORY = ":memory:";
const CACHE_KIB = 65_536;

/** Opens or creates a store's file and brings it up to date. It writes nothing to a file that it refuses. */
export function openFile(path: string): Database & { ping(): void; close(): Promise<void> } {
  try {
    // An absolute path, because libsql takes some other names for addresses.
    const file = new Libsql(path === IN_MEMORY ? path : vetted(resolve(path), path), { timeout: LOCK_WAIT_MS });
    const driver = new LibsqlDriver(file, path);
    const database = connect(sqliteDialect(driver));
    file.exec("pragma secure_delete = on");
    useWriteAheadLog(file);
    if (formatOf(file, path) < FORMAT_VERSION) {
      file.transaction(() => migrate(file, path, database)).immediate();
    }
    shrinkFromNowOn(file);
    file.exec(`pragma synchronous = normal; pragma foreign_keys = on; pragma cache_size = -${CACHE_KIB}`);
    file.exec("pragma busy_timeout = 0");
    // Past the driver, so that it does not wait for this process's own long transaction.
    const ping = () => file.exec("select 1 from runs limit 1");
    return { ...database, ping, close: () => driver.destroy() };
  } catch (error) {
    if (StoreError.isInstance(error)) throw error;
    const foreign = (error as { code?: string }).code === "SQLITE_NOTADB";
    throw foreign
      ? notAStore(path)
      : new StoreError(`Cannot open the store ${path}: ${messageOf(error)}`, { cause: error });
  }
}

const notAStore = (path: string) => new StoreError(`${path} is not an rb store. It was left as it is.`);

/** Looks at an existing file through a connection that cannot write, and makes the folder for a new one. */
function vetted(absolute: string, path: string): string {
  const stats = statSync(absolute, { throwIfNoEntry: false });
  if (!stats) makeFolder(dirname(absolute));
  else if (!stats.isFile()) throw new StoreError(`${path} is not a file. Name one, such as .rb/rb.db.`);
  // SQLite takes a file of one byte for an empty one.
  else if (stats.size === 1) throw notAStore(path);
  else {
    const reader = new Libsql(`${pathToFileURL(absolute).href}?mode=ro`, { timeout: LOCK_WAIT_MS });
    try {
      formatOf(reader, path);
    } finally {
      reader.close();
    }
  }
  return absolute;
}

/** A store holds what agents saw, so rb's own folder keeps itself out of git. */
function makeFolder(folder: string): void {
  const made = mkdirSync(folder, { recursive: true });
  if (made && basename(folder) === ".rb") writeFileSync(join(folder, ".gitignore"), "*\n");
}

/** 0 for an empty database. */
function formatOf(file: Libsql.Database, path: string): number {
  const [header] = file
    .prepare(
      "select application_id, user_version, (select count(*) from sqlite_schema) as objects from pragma_application_id, pragma_user_version",
    )
    .all() as [{ application_id: number; user_version: number; objects: number }];
  if (header.application_id === 0 && header.user_version === 0 && header.objects === 0) return 0;
  if (header.application_id !== APPLICATION_ID) throw notAStore(path);
  refuseNewer(header.user_version, path);
  return header.user_version;
}

/** SQLite does not wait for this lock itself, and processes that start together do meet here. */
function useWriteAheadLog(file: Libsql.Database): void {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      file.exec("pragma journal_mode = wal");
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/**
 * Makes the file give back the pages that a delete frees. The rewrite that this takes also drops whatever an earlier rb
 * deleted. It needs room on the disk, so if it fails, the store still opens and the next start tries again.
 */
function shrinkFromNowOn(file: Libsql.Database): void {
  const [{ auto_vacuum }] = file.prepare("pragma auto_vacuum").all() as [{ auto_vacuum: number }];
  if (auto_vacuum !== 0) return;
  try {
    file.exec("pragma auto_vacuum = full; vacuum; pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
  } catch (error) {
    if (!isOutage(error)) throw error;
  }
}

function migrate(file: Libsql.Database, path: string, database: Database): void {
  // Read again under the lock: another process may have got here first.
  const queries = migrationsFrom(formatOf(file, path), database);
  for (let next = queries.next(); !next.done; ) {
    const { sql, parameters } = next.value;
    const statement = file.prepare(sql);
    if (!statement.reader) statement.run(parameters);
    next = queries.next(statement.reader ? (statement.all(parameters) as Rows) : []);
  }
  file.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${FORMAT_VERSION}`);
}
