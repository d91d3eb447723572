import type { CacheTtl, Plan } from "@rb/types";

/** A plan's changes to the messages, by transcript index. */
export interface Edits {
  readonly results: ReadonlyMap<number, string>;
  readonly notes: ReadonlyMap<number, string>;
  readonly marks: ReadonlyMap<number, CacheTtl>;
  readonly leftOut: ReadonlySet<number>;
  readonly withoutThinking: ReadonlySet<number>;
}

export const editsOf = (plan: Plan): Edits => ({
  results: new Map(plan.results.map(({ index, text }) => [index, text])),
  notes: new Map(plan.notes.map(({ after, text }) => [after, text])),
  marks: new Map(plan.cacheMarks.map(({ at, ttl }) => [at, ttl])),
  leftOut: new Set(plan.leftOut),
  withoutThinking: new Set(plan.withoutThinking),
});

export const changesMessages = ({ results, notes, cacheMarks, leftOut, withoutThinking }: Plan): boolean =>
  [results, notes, cacheMarks, leftOut, withoutThinking].some((list) => list?.length);

export const changesBody = (plan: Plan): boolean =>
  changesMessages(plan) || Boolean(plan.systemSuffix || plan.withoutReadOutput || plan.efforts?.length);
