import { rankTexts } from "@rb/text";
import type { Pattern, PatternFields, PatternQuery, Patterns } from "@rb/types";
import { contains } from "../database/contains.js";
import type { Queries } from "../database/dialect.js";
import type { CollectionRow, PatternRow } from "../database/schema.js";
import type { Scope } from "../scope.js";
import { collectionAt, patternsOf } from "../search/collections.js";
import { addToIndex, removeFromIndex } from "../search/term-index.js";
import { clearRecord } from "./pattern-counts.js";
import {
  columnsOf,
  cueOf,
  fieldsOf,
  patternDocument,
  patternOf,
  patternsLike,
  type StoredPattern,
  storedPatternOf,
} from "./pattern-row.js";

/** An organisation's own patterns (E1). The shared tiers ship with `@rb/core`, and are not stored. */
export interface StoredPatterns extends Patterns {
  /** The most recently taught or changed first. */
  list(options?: { limit?: number; offset?: number; containing?: string }): Promise<StoredPattern[]>;
  /** Null when there is no such pattern. A new `unlock` starts its counts of `shown` runs again. */
  revise(patternId: string, fields: Partial<PatternFields>): Promise<StoredPattern | null>;
  remove(patternId: string): Promise<boolean>;
}

export function storedPatterns(db: Queries, scope: Scope): StoredPatterns {
  const change = <Result>(
    patternId: string,
    work: (trx: Queries, collection: CollectionRow, row: PatternRow) => Promise<Result>,
  ) =>
    db.transaction().execute(async (trx) => {
      const collection = await collectionAt(trx, patternsOf(scope.orgId)).forUpdate().executeTakeFirst();
      const row =
        collection && (await patternsIn(trx, collection).where("pattern_id", "=", patternId).executeTakeFirst());
      if (!row) return null;
      await removeFromIndex(trx, collection, [patternDocument(row)]);
      return work(trx, collection, row);
    });

  return {
    retrieve: (query) => retrieve(db, scope.orgId ?? query.orgId, query),
    async list({ limit = 200, offset = 0, containing } = {}) {
      const collection = await collectionAt(db, patternsOf(scope.orgId)).executeTakeFirst();
      if (!collection) return [];
      const newest = patternsIn(db, collection)
        .where(contains(["situation", "dead_ends", "unlock", "failure_type", "pattern_id"], containing))
        .orderBy("updated_at", "desc")
        .orderBy("id", "desc");
      return (await newest.limit(limit).offset(offset).execute()).map(storedPatternOf);
    },
    revise: (patternId, fields) =>
      change(patternId, async (trx, collection, row) => {
        const old = fieldsOf(row);
        const { situation = old.situation, deadEnds = old.deadEnds, unlock = old.unlock } = fields;
        const columns = { ...columnsOf({ situation, deadEnds, unlock }), edited: 1 };
        await trx.updateTable("patterns").set(columns).where("id", "=", row.id).execute();
        await addToIndex(trx, collection, [patternDocument({ ...row, ...columns })]);
        const record = columns.unlock === row.unlock ? {} : await clearRecord(trx, row.id);
        return storedPatternOf({ ...row, ...columns, ...record });
      }),
    remove: async (patternId) =>
      (await change(patternId, (trx, _, { id }) => trx.deleteFrom("patterns").where("id", "=", id).execute())) !== null,
  };
}

const patternsIn = (db: Queries, { id }: CollectionRow) =>
  db.selectFrom("patterns").selectAll().where("collection", "=", id);

/** `failureType` does not narrow E1: the same error may trip another monitor, or none. */
async function retrieve(db: Queries, orgId: string | undefined, query: PatternQuery): Promise<Pattern[]> {
  if ((query.tier ?? "e1") !== "e1") return [];
  const collection = await collectionAt(db, patternsOf(orgId)).executeTakeFirst();
  if (!collection) return [];
  const rows = await patternsLike(db, collection, query.context);
  const scores = rankTexts(
    query.context,
    rows.map(({ situation }) => cueOf(situation)),
  );
  const record = (row: PatternRow) => row.succeeded - row.failed;
  return rows
    .map((row, index) => ({ row, similarity: scores[index] ?? 0 }))
    .sort((a, b) => b.similarity - a.similarity || record(b.row) - record(a.row))
    .slice(0, query.topK)
    .map(({ row, similarity }) => ({ ...patternOf(row), similarity }));
}
