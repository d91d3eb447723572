import { type Expression, type SelectQueryBuilder, sql } from "kysely";
import type { Database } from "./dialect.js";

/** Runs a query as one JSON text, which is several times quicker than having a driver build each value. */
export async function manyRows<Tables, From extends keyof Tables, Row>(
  { db, dialect }: Database,
  query: SelectQueryBuilder<Tables, From, Row>,
  columns: readonly (keyof Row & string)[],
): Promise<Row[]> {
  const json: Expression<string | null> = dialect.jsonRows(columns.map((column) => sql.ref(column)));
  const { text } = await db
    .selectFrom(query.as("found"))
    .select(sql<string | null>`${json}`.as("text"))
    .executeTakeFirstOrThrow();
  // A NUL in a value is restored after the database has written the JSON.
  const rows = JSON.parse(text?.replaceAll("\0", "\\u0000") ?? "[]") as unknown[][];
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < columns.length; index++) row[columns[index] as string] = values[index];
    return row as Row;
  });
}
