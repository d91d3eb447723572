/**
 * What a request's tokens were. `prompt` is the system prompt and the tool definitions, `arguments` those of the agent's
 * own tool calls, `rb` its notes and accounts, and `other_calls` the advisors and compactions that a provider ran on the way.
 */
export const CONTEXT_PARTS = [
  "prompt",
  "user",
  "replies",
  "arguments",
  "thinking",
  "results",
  "rb",
  "other_calls",
  "unknown",
] as const;
export type ContextPart = (typeof CONTEXT_PARTS)[number];

/** Why input that the call before had sent was not read from the cache. */
export const MISS_CAUSES = [
  "pause",
  "model_change",
  "history_change",
  "thinking_dropped",
  "rb_change",
  "caching_off",
  "unknown",
] as const;
export type MissCause = (typeof MISS_CAUSES)[number];

/** What one part of the context cost, in US dollars. Results are listed by `tool`. */
export interface ContextCost {
  readonly part: ContextPart;
  readonly tool?: string;
  readonly usd: number;
}

/** What input cost beyond its price as a cache read, in US dollars. */
export interface MissCost {
  readonly cause: MissCause;
  readonly usd: number;
}

/** Where the cost of one call's input went. */
export interface Spend {
  /** These add up to the cost of cache reads, cache writes and fresh input. */
  readonly context: readonly ContextCost[];
  /** It is a part of the same money. */
  readonly miss?: MissCost;
}
