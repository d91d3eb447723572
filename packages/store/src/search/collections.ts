import type { Queries } from "../database/dialect.js";
import type { CollectionRow } from "../database/schema.js";
import { DEFAULT_ORG, type Scope } from "../scope.js";

export type CollectionKey = Pick<CollectionRow, "org_id" | "project_id" | "kind" | "name">;

/** A codebase belongs to one project, or to none. */
export const findingsOf = (scope: Scope, codebaseId: string): CollectionKey => ({
  org_id: scope.orgId ?? DEFAULT_ORG,
  project_id: scope.projectId ?? "",
  kind: "findings",
  name: codebaseId,
});

/** Patterns are shared by all of an organisation's projects. */
export const patternsOf = (orgId = DEFAULT_ORG): CollectionKey => ({
  org_id: orgId,
  project_id: "",
  kind: "patterns",
  name: "e1",
});

export const collectionAt = (db: Queries, key: CollectionKey) =>
  db
    .selectFrom("collections")
    .selectAll()
    .where((where) => where.and(key));

/** Gives the collection, made if need be. Every writer takes this lock first, which keeps its counts exact. */
export async function lockCollection(trx: Queries, key: CollectionKey): Promise<CollectionRow> {
  const locking = collectionAt(trx, key).forUpdate();
  const known = await locking.executeTakeFirst();
  if (known) return known;
  await trx
    .insertInto("collections")
    .values(key)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return locking.executeTakeFirstOrThrow();
}
