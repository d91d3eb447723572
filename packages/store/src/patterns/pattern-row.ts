import { maskSecrets } from "@rb/text";
import type { Pattern, PatternFields } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { CollectionRow, PatternRow } from "../database/schema.js";
import { findCandidates } from "../search/find-candidates.js";
import type { Document } from "../search/term-index.js";

export interface StoredPattern extends Omit<Pattern, "similarity"> {
  /** The runs that taught it, the runs that were shown it, and how many of the latter were graded each way. */
  readonly counts: {
    readonly taught: number;
    readonly shown: number;
    readonly succeeded: number;
    readonly failed: number;
  };
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
}

export const fieldsOf = (row: PatternRow): PatternFields => ({
  situation: row.situation,
  deadEnds: JSON.parse(row.dead_ends),
  unlock: row.unlock,
});

export const columnsOf = ({ situation, deadEnds, unlock }: PatternFields) => ({
  situation: maskSecrets(situation),
  dead_ends: JSON.stringify(deadEnds.map((deadEnd) => maskSecrets(deadEnd))),
  unlock: maskSecrets(unlock),
  updated_at: Date.now(),
});

export const patternOf = (row: PatternRow): Omit<Pattern, "similarity"> => ({
  tier: "e1",
  patternId: row.pattern_id,
  failureType: row.failure_type,
  fields: fieldsOf(row),
  sourceTraceId: row.source_run_id,
});

export const storedPatternOf = (row: PatternRow): StoredPattern => ({
  ...patternOf(row),
  counts: { taught: row.taught, shown: row.shown, succeeded: row.succeeded, failed: row.failed },
  createdAt: row.created_at,
  updatedAt: row.updated_at,
});

/** The part of a situation that decides a match. The same error in another task is the same situation. */
export const cueOf = (situation: string): string =>
  situation.replace(/^Task: .*\n(?=.*\S)/, "").replace(/^Error: /, "");

export const patternDocument = ({ id, situation }: Pick<PatternRow, "id" | "situation">): Document => ({
  id,
  text: cueOf(situation),
});

const CANDIDATES = 100;

/** The patterns that share most with `text`, newest first. */
export async function patternsLike(db: Queries, collection: CollectionRow, text: string): Promise<PatternRow[]> {
  const { ids } = await findCandidates(db, collection, text, CANDIDATES);
  return ids.length > 0
    ? db.selectFrom("patterns").selectAll().where("id", "in", ids).orderBy("id", "desc").execute()
    : [];
}
