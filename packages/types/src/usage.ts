/** Tokens of one model call, in buckets that do not overlap. */
export interface Usage {
  /** Input that was neither read from the cache nor written to it. */
  readonly fresh: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour, and costs more. */
  readonly cacheWrite1h?: number;
  readonly output: number;
  /** The call ran in fast mode, which has its own prices. */
  readonly fast?: boolean;
  /**
   * Calls that the provider made on the way, for a compaction or an advisor. They are billed, and the counts above leave
   * them out. One with no `model` ran on the call's own.
   */
  readonly extraCalls?: readonly { readonly model?: string; readonly usage: Usage }[];
}

/** What cached input costs, as multiples of the price of fresh input. */
export interface CacheRates {
  readonly read: number;
  readonly write: number;
}
