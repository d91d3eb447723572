import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { createStore } from "../create-store.js";
import type { Store } from "../store.js";
import { type StoreOptions, storeOptionsSchema } from "../store-options.js";

const urlSchema = z.object({ url: z.string().regex(/^postgres(?:ql)?:\/\//, "expected a postgres:// address") });

/**
 * Opens the store in a PostgreSQL database that has pgvector, and makes its tables if need be. Any number of processes
 * may share it. Rejects with a `StoreError` if the database cannot be reached, or is from a newer rb.
 *
 * @example
 * await using store = await connectStore("postgres://rb@localhost/rb");
 */
export async function connectStore(url: string, options: StoreOptions = {}): Promise<Store> {
  parseOptions(urlSchema, { url });
  const checked = parseOptions(storeOptionsSchema, options);
  // Loaded here, so that the embedded store never pays for the driver.
  const { openPostgres } = await import("./open-postgres.js");
  return createStore(await openPostgres(url), checked);
}
