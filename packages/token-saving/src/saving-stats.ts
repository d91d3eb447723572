import { z } from "zod";

/** Totals for one conversation. */
export interface SavingStats {
  /** How often a result was shortened. */
  compressions: number;
  /** How much shorter that has made the history. */
  charsSaved: number;
  earlyExits: number;
  perplexityCompressions: number;
  perplexityCharsSaved: number;
  perplexityCacheHits: number;
  /** Calls of `read_output`. */
  restores: number;
}

const total = z.number().default(0);

/** A total that is missing counts as 0. */
export const savingStatsSchema = z.object({
  compressions: total,
  charsSaved: total,
  earlyExits: total,
  perplexityCompressions: total,
  perplexityCharsSaved: total,
  perplexityCacheHits: total,
  restores: total,
}) satisfies z.ZodType<SavingStats>;
