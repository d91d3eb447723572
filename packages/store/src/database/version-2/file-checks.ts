import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { COUNT, MAYBE_WHOLE, schemaBuilder } from "../schema-builder.js";

/** What clients last said of each finding's file. */
export function fileChecks(database: Database): Compilable[] {
  const { column } = schemaBuilder(database);
  return [
    column("findings", "awaits_hash", COUNT),
    column("findings", "stale", COUNT),
    column("findings", "checked_at", MAYBE_WHOLE),
  ];
}
