import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { createStore } from "./create-store.js";
import { openFile } from "./sqlite/open-file.js";
import type { Store } from "./store.js";
import { type StoreOptions, storeOptionsSchema } from "./store-options.js";

export const DEFAULT_STORE_PATH = ".rb/rb.db";

const pathSchema = z.object({
  path: z.string().regex(/^(?!\w{2,}:\/\/)[^\0]+$/, "expected the path of a file"),
});

/**
 * Opens the store in a SQLite file, made with its folder if need be. `:memory:` keeps nothing. Any number of processes
 * may share a file. Throws a `StoreError` if the file is no store, or is from a newer rb.
 *
 * @example
 * await using store = openStore(".rb/rb.db");
 * const { runs } = await store.runs.list({ stuck: true });
 */
export function openStore(path: string = DEFAULT_STORE_PATH, options: StoreOptions = {}): Store {
  parseOptions(pathSchema, { path });
  const checked = parseOptions(storeOptionsSchema, options);
  return createStore(openFile(path), checked);
}
