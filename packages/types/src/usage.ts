/** Tokens of one model call, in buckets that do not overlap. */
export interface Usage {
  /** Input that was neither read from the cache nor written to it. */
  readonly fresh: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour, and costs more. */
  readonly cacheWrite1h?: number;
  readonly output: number;
}

/** What cached input costs, as multiples of the price of fresh input. */
export interface CacheRates {
  readonly read: number;
  readonly write: number;
}
