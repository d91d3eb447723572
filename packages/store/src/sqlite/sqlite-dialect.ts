import {
  type Driver,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import type { StoreDialect } from "../database/dialect.js";

/** A transaction holds the one write lock, so row locks have nothing to add. */
class CompilerWithoutRowLocks extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier !== "ForUpdate" && node.modifier !== "SkipLocked") super.visitSelectModifier(node);
  }
}

export const sqliteDialect = (driver: Driver): StoreDialect => ({
  kysely: {
    createDriver: () => driver,
    createQueryCompiler: () => new CompilerWithoutRowLocks(),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  },
  idType: sql`integer primary key autoincrement`,
  vectorType: sql`blob not null`,
  clustered: (table) => table.modifyEnd(sql`without rowid`) as typeof table,
  // A byte for each dimension halves the time of a scan, and moves a cosine only in its third decimal.
  vector: (values) => sql`vector8(${Buffer.from(Float32Array.from(values).buffer)})`,
  jsonRows: (columns) => sql`json_group_array(json_array(${sql.join(columns)}))`,
  cosineDistance: (a, b) => sql<number>`vector_distance_cos(${a}, ${b})`,
});
