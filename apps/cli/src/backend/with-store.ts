import type { Client } from "@rb/client";
import type { Store } from "@rb/store";
import { UsageError } from "../usage-error.js";
import { type StoreFlags, serverOf } from "./store-option.js";

export type OpenedStore = Store | Client;

/** Gives `work` the server or the store that the flags name. Only a command that saves something passes `create`. */
export async function withStore<Result>(
  flags: StoreFlags,
  work: (backend: OpenedStore) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const baseUrl = serverOf(flags);
  if (!baseUrl) return (await import("./with-database.js")).withDatabase(flags.db, work, { create });
  const apiKey = process.env.REASONBLOCKS_API_KEY;
  if (!apiKey) throw new UsageError("A server needs a key in REASONBLOCKS_API_KEY. For a local store, pass --db.");
  const client = (await import("@rb/client")).createClient({ apiKey, baseUrl });
  // Telemetry fails quietly, so find a wrong address or key before the work is done.
  await client.me();
  return work(client);
}
