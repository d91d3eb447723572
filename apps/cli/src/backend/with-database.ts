import { existsSync } from "node:fs";
import { connectStore, openStore, type Store, type StoreOptions } from "@rb/store";
import { UsageError } from "../usage-error.js";
import { isPostgres } from "./store-option.js";

/**
 * Opens a file or a PostgreSQL database for the length of `work`. Closing it waits for distillation. Only a command that
 * saves something passes `create`: for the others, a mistyped path must not look like an empty store.
 */
export async function withDatabase<Result>(
  db: string,
  work: (store: Store) => Promise<Result>,
  { create = false, ...options }: StoreOptions & { create?: boolean } = {},
): Promise<Result> {
  if (db === "") throw new UsageError("--db (or RB_DB) is empty. Name a file, such as .rb/rb.db.");
  if (!isPostgres(db) && db.includes("://")) {
    throw new UsageError(
      "--db (or RB_DB) takes a file, or a postgres:// address with no quotes. A server goes in --url.",
    );
  }
  if (!create && !isPostgres(db) && !existsSync(db))
    throw new Error(`There is no store at ${db}. Name one with --db or RB_DB.`);
  const store = isPostgres(db) ? await connectStore(db, options) : openStore(db, options);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
