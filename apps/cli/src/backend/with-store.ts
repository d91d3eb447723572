import { existsSync } from "node:fs";
import { openStore, type Store } from "@rb/store";
import { UsageError } from "../usage-error.js";
import type { StoreFlags } from "./store-option.js";

/**
 * Opens the store that the flags name, for the length of `work`. Closing it waits for distillation. Only a command that
 * saves something passes `create`: for the others, a mistyped path must not look like an empty store.
 */
export async function withStore<Result>(
  { db }: StoreFlags,
  work: (store: Store) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  if (db === "") throw new UsageError("--db (or RB_DB) is empty. Name a file, such as .rb/rb.db.");
  if (!create && !existsSync(db)) throw new Error(`There is no store at ${db}. Name one with --db or RB_DB.`);
  const store = openStore(db);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
