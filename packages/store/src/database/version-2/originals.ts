import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { schemaBuilder, TEXT, WHOLE } from "../schema-builder.js";

/** What a proxy took out of requests, for `read_output`. */
export function originals(database: Database): Compilable[] {
  const { keyed, index } = schemaBuilder(database);
  return [
    keyed("originals", ["key"], { key: TEXT, run_id: TEXT, text: TEXT, stored_at: WHOLE }),
    index("originals", "stored_at"),
    index("originals", "run_id"),
  ];
}
