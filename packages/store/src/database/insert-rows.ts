import { type Insertable, PostgresAdapter, sql } from "kysely";
import type { Queries } from "./dialect.js";
import type { Schema } from "./schema.js";
import { storableJson } from "./storable-values.js";

/**
 * Starts an insert of rows that all have the same columns. PostgreSQL gets them as one JSON value, which takes both it and
 * this process much less work than a parameter for each cell.
 */
export function insertRows<Table extends keyof Schema>(
  db: Queries,
  table: Table,
  rows: readonly Insertable<Schema[Table]>[],
) {
  const into = db.insertInto(table);
  if (!(db.getExecutor().adapter instanceof PostgresAdapter)) return into.values(rows as never);
  const columns = Object.keys(rows[0] ?? {});
  const select = `select "${columns.join('", "')}" from json_populate_recordset(null::${table},`;
  return into.columns(columns as never).expression(sql`${sql.raw(select)} ${storableJson(rows)})`);
}
