import { type Embedding, RbError } from "@rb/types";
import { sql } from "kysely";
import type { Database } from "../database/dialect.js";

const MAX_DIMENSIONS = 16_000;

function spaceOf({ embedder, vector }: Embedding): string {
  const usable = vector.length <= MAX_DIMENSIONS && vector.every((value) => Number.isFinite(Math.fround(value)));
  if (usable && vector.some((value) => Math.fround(value) !== 0)) return `${embedder}#${vector.length}`;
  throw new RbError(`A vector from ${embedder} must be 1 to ${MAX_DIMENSIONS} finite numbers, not all zero.`);
}

export async function saveVector({ db, dialect }: Database, collection: number, finding: number, embedding: Embedding) {
  await db
    .insertInto("vectors")
    .values({ finding, collection, space: spaceOf(embedding), vector: dialect.vector(embedding.vector) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The cosines of the nearest findings and of `others`, by id. A finding with no vector in this space has none. */
export async function cosinesTo(
  { db, dialect }: Database,
  collection: number,
  embedding: Embedding,
  { nearest, others }: { nearest: number; others: readonly number[] },
): Promise<Map<number, number>> {
  const space = spaceOf(embedding);
  const distances = db
    .selectFrom("vectors")
    .select([
      "finding",
      sql<number>`${dialect.cosineDistance(sql.ref("vector"), dialect.vector(embedding.vector))}`.as("distance"),
    ])
    .where("space", "=", space);
  const rows = [
    ...(await distances.where("collection", "=", collection).orderBy("distance").limit(nearest).execute()),
    ...(others.length > 0 ? await distances.where("finding", "in", others).execute() : []),
  ];
  return new Map(rows.map(({ finding, distance }) => [finding, 1 - distance]));
}
