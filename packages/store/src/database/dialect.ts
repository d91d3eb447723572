import { type CreateTableBuilder, type Dialect, type Expression, Kysely } from "kysely";
import type { Schema } from "./schema.js";
import { storableValues } from "./storable-values.js";

/** Everything that differs between databases. Queries may use `forUpdate()` and `skipLocked()` on any of them. */
export interface StoreDialect {
  /** It must give whole numbers, counts included, as numbers. */
  readonly kysely: Dialect;
  /** The type of a primary key that counts up and is never used twice. */
  readonly idType: Expression<unknown>;
  readonly vectorType: Expression<unknown>;
  /** Keeps a table's rows in the order of its primary key, where the database can. */
  clustered<Table extends CreateTableBuilder<string, string>>(table: Table): Table;
  /** An aggregate: the rows as the text of a JSON list of lists, or null for none. */
  jsonRows(columns: readonly Expression<unknown>[]): Expression<string | null>;
  vector(values: readonly number[]): Expression<unknown>;
  cosineDistance(a: Expression<unknown>, b: Expression<unknown>): Expression<number>;
}

/** A connection, or a transaction on it. */
export type Queries = Kysely<Schema>;

export interface Database {
  readonly db: Queries;
  readonly dialect: StoreDialect;
}

export const connect = (dialect: StoreDialect): Database => ({
  db: new Kysely<Schema>({ dialect: dialect.kysely, plugins: [storableValues] }),
  dialect,
});
