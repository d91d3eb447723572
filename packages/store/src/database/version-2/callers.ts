import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { MAYBE_TEXT, schemaBuilder, TEXT, WHOLE } from "../schema-builder.js";

/** The key that started each run, and the browsers that a sign-in link has let in. */
export function callers(database: Database): Compilable[] {
  const { column, keyed } = schemaBuilder(database);
  return [column("runs", "key_id", MAYBE_TEXT), keyed("sessions", ["hash"], { hash: TEXT, expires_at: WHOLE })];
}
