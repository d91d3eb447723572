import { PostgresDialect, sql } from "kysely";
import type pg from "pg";
import type { StoreDialect } from "../database/dialect.js";

export const postgresDialect = (pool: pg.Pool): StoreDialect => ({
  kysely: new PostgresDialect({ pool }),
  idType: sql`bigint generated always as identity primary key`,
  vectorType: sql`vector not null`,
  clustered: (table) => table,
  vector: (values) => sql`${JSON.stringify(values.map(Math.fround))}::vector`,
  jsonRows: (columns) => sql`json_agg(json_build_array(${sql.join(columns)}))::text`,
  cosineDistance: (a, b) => sql<number>`(${a} <=> ${b})`,
});
