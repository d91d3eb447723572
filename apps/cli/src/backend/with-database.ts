import { existsSync } from "node:fs";
import { connectStore, openStore, type Store, type StoreOptions } from "@rb/store";
import { UsageError } from "../usage-error.js";
import { isPostgres } from "./store-option.js";

type OpenOptions = StoreOptions & { create?: boolean };

/**
 * Opens a file or a PostgreSQL database. Only a command that saves something passes `create`: for the others, a mistyped
 * path must not look like an empty store.
 */
export async function openDatabase(db: string, { create = false, ...options }: OpenOptions = {}): Promise<Store> {
  if (db === "") throw new UsageError("--db (or RB_DB) is empty. Name a file, such as .rb/rb.db.");
  if (!isPostgres(db) && db.includes("://")) {
    throw new UsageError(
      "--db (or RB_DB) takes a file, or a postgres:// address with no quotes. A server goes in --url.",
    );
  }
  if (!create && !isPostgres(db) && !existsSync(db))
    throw new Error(`There is no store at ${db}. Name one with --db or RB_DB.`);
  return isPostgres(db) ? connectStore(db, options) : openStore(db, options);
}

/** Opens it for the length of `work`. Closing it waits for distillation. */
export async function withDatabase<Result>(
  db: string,
  work: (store: Store) => Promise<Result>,
  options?: OpenOptions,
): Promise<Result> {
  const store = await openDatabase(db, options);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
