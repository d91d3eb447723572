import { z } from "zod";

/** Totals for one conversation. */
export interface ChatStats {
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

/** All that a `ChatSaver` must remember, as plain JSON. Messages are named by keys that come from their content. */
export interface ChatState {
  version: 1;
  edits: Record<string, string>;
  /** The key of the last message of the latest request. */
  planned?: string;
  earlyExit?: { after: string; text: string };
  stats: ChatStats;
}

const total = z.number().default(0);

export const chatStateSchema = z.object({
  version: z.literal(1),
  edits: z.record(z.string(), z.string().min(1)),
  planned: z.string().optional(),
  earlyExit: z.object({ after: z.string(), text: z.string() }).optional(),
  stats: z.object({
    compressions: total,
    charsSaved: total,
    earlyExits: total,
    perplexityCompressions: total,
    perplexityCharsSaved: total,
    perplexityCacheHits: total,
    restores: total,
  }),
}) satisfies z.ZodType<ChatState>;
