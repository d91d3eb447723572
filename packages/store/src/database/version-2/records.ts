import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { MAYBE_TEXT, partOf, schemaBuilder, TEXT, WHOLE } from "../schema-builder.js";

/** What rb has sent in each conversation, and the names by which a history finds it. */
export function records(database: Database): Compilable[] {
  const { table, keyed, index } = schemaBuilder(database);
  return [
    table("records", { key: TEXT, run_id: MAYBE_TEXT, lines: WHOLE, updated_at: WHOLE }),
    index("records", "key").unique(),
    index("records", "updated_at"),
    index("records", "run_id"),
    keyed("record_lines", ["record", "position"], { record: partOf("records"), position: WHOLE, line: TEXT }),
    keyed("record_names", ["name"], { name: TEXT, record: partOf("records") }),
    index("record_names", "record"),
  ];
}
