import { RbError } from "@rb/types";
import type { Compilable } from "kysely";
import type { Database } from "./dialect.js";
import { version1 } from "./version-1.js";

/** Migration N takes a store from format N - 1 to N. A released one never changes. */
const MIGRATIONS: readonly ((database: Database) => Compilable[])[] = [version1];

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

/** The SQL that brings a store from `version` (0 when new) up to date. Run it in one transaction. */
export const migrationsFrom = (version: number, database: Database): string[] =>
  MIGRATIONS.slice(version)
    .flatMap((migration) => migration(database))
    .map((statement) => statement.compile().sql);
