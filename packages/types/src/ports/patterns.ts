/** `e1`: the organisation's own runs. `e2`: shared failure modes. `e3`: standing rules. */
export type Tier = "e1" | "e2" | "e3";

export interface PatternFields {
  readonly situation: string;
  readonly deadEnds: readonly string[];
  /** Empty when the run that taught it never recovered. */
  readonly unlock: string;
}

export interface Pattern {
  readonly tier: Tier;
  readonly patternId: string;
  /** From 0 to 1, against the query. */
  readonly similarity: number;
  readonly failureType: string | null;
  readonly fields: PatternFields;
  readonly sourceTraceId: string | null;
}

export interface PatternQuery {
  /** Absent for all tiers. */
  readonly tier?: Tier;
  readonly context: string;
  readonly topK: number;
  readonly failureType?: string;
  /** Whose E1 patterns to search. A key, or a store opened for one organisation, overrides it. */
  readonly orgId?: string;
}

export interface Patterns {
  /** The best matches first, with no gate applied. */
  retrieve(query: PatternQuery, options?: { readonly signal?: AbortSignal }): Promise<Pattern[]>;
}
