import { RbError } from "@rb/types";
import type { CompiledQuery } from "kysely";
import type { Database } from "./dialect.js";
import type { Migration, Rows } from "./schema-builder.js";
import { restoreTexts } from "./storable-values.js";
import { version1 } from "./version-1.js";
import { VERSION_2 } from "./version-2/index.js";

/** Migration N takes a store from format N - 1 to N. A released one never changes. */
const MIGRATIONS: readonly (readonly Migration[])[] = [[version1], VERSION_2];

export const FORMAT_VERSION = MIGRATIONS.length;

/** The store cannot be used. Nothing in it was changed. */
export class StoreError extends RbError {
  override name = "StoreError";

  static override isInstance(error: unknown): error is StoreError {
    return RbError.isInstance(error) && error.name === "StoreError";
  }
}

export function refuseNewer(version: number, storeName: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new StoreError(
    `${storeName} is in store format ${version}, and this rb reads up to format ${FORMAT_VERSION}. Upgrade rb.`,
  );
}

/** The queries that bring a store from `version` (0 when new) up to date. Run them in one transaction, and hand back the rows of each. */
export function* migrationsFrom(version: number, database: Database): Generator<CompiledQuery, void, Rows> {
  for (const migration of MIGRATIONS.slice(version).flat()) {
    const queries = migration(database)[Symbol.iterator]();
    for (let next = queries.next(); !next.done; ) next = queries.next(restoreTexts(yield next.value.compile()));
  }
}
