import type { ColumnDefinitionBuilder, Compilable, CreateTableBuilder } from "kysely";
import type { Database } from "./dialect.js";

export type Rows = Record<string, unknown>[];

/** A list of statements or, to fill new columns from old data, a generator: each `yield` gives the query's rows. */
export type Migration = (database: Database) => Iterable<Compilable, unknown, Rows>;

type Build = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
export type Column = readonly [type: "text" | "bigint" | "double precision", build?: Build];

export const TEXT: Column = ["text", (column) => column.notNull()];
export const WHOLE: Column = ["bigint", (column) => column.notNull()];
export const COUNT: Column = ["bigint", (column) => column.notNull().defaultTo(0)];
export const MAYBE_TEXT: Column = ["text"];
export const MAYBE_WHOLE: Column = ["bigint"];
export const MAYBE_REAL: Column = ["double precision"];
export const partOf = (table: string): Column => [
  "bigint",
  (column) => column.notNull().references(`${table}.id`).onDelete("cascade"),
];

/** The statements that migrations are made of, for either database. */
export function schemaBuilder({ db, dialect }: Database) {
  const addColumns = (start: CreateTableBuilder<string, string>, columns: Record<string, Column>) =>
    Object.entries(columns).reduce((built, [name, [type, build]]) => built.addColumn(name, type, build), start);
  const table = (name: string, columns: Record<string, Column>) =>
    addColumns(db.schema.createTable(name).addColumn("id", dialect.idType), columns);
  const keyed = (name: string, key: string[], columns: Record<string, Column>) =>
    addColumns(db.schema.createTable(name), columns).addPrimaryKeyConstraint(`${name}_key`, key);
  const index = (name: string, ...columns: string[]) =>
    db.schema
      .createIndex(`${name}_by_${columns.join("_")}`)
      .on(name)
      .columns(columns);

  const column = (tableName: string, name: string, [type, build]: Column) =>
    db.schema.alterTable(tableName).addColumn(name, type, build);
  return { table, keyed, index, column };
}
