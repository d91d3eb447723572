import { chmodSync, statSync } from "node:fs";
import type { Store } from "@rb/store";
import { isPostgres } from "../../backend/store-option.js";
import { openDatabase } from "../../backend/with-database.js";

const DAY_MS = 24 * 3_600_000;
/** As long as Claude Code keeps a session that can be resumed. */
const KEPT_MS = 30 * DAY_MS;

/** Opens the store for its owner's eyes only, and deletes expired originals and records now and once a day. */
export async function openProxyStore(db: string, onError: (error: unknown) => void): Promise<Store> {
  const store = await openDatabase(db, { create: true, onError });
  if (!isPostgres(db) && db !== ":memory:") makePrivate(db);
  async function prune(): Promise<void> {
    const time = Date.now() - KEPT_MS;
    await Promise.all([store.originals.prune(time), store.records.prune(time)]).catch(onError);
  }
  setInterval(prune, DAY_MS).unref();
  await prune();
  return store;
}

/** Originals are not masked. SQLite gives the files that it makes later the rights of the first. */
function makePrivate(db: string): void {
  for (const file of [db, `${db}-wal`, `${db}-shm`]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.()) chmodSync(file, 0o600);
  }
}
