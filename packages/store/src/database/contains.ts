import { type Expression, type SqlBool, sql } from "kysely";

/** Whether any of the columns holds `text`, in any case (in SQLite, of ASCII letters). True when there is no text. */
export function contains(columns: readonly string[], text: string | undefined): Expression<SqlBool> {
  if (!text) return sql`1 = 1`;
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  const tests = columns.map((column) => sql`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`);
  return sql`(${sql.join(tests, sql` or `)})`;
}
