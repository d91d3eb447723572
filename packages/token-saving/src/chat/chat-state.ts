import { z } from "zod";
import { type SavingStats, savingStatsSchema } from "../saving-stats.js";

/** One fold. It applies while the history holds the message `until`, and so not to one that was wound back. */
export interface ChatFold {
  until: string;
  /** The result that takes each account, its new text, and the messages that the account stands for. */
  accounts: { key: string; text: string; leftOut: string[] }[];
  withoutThinking: string[];
}

/** All that a `ChatSaver` must remember, as plain JSON. Messages are named by keys that come from their content. */
export interface ChatState {
  /** Version 1 has no folds. */
  version: 1 | 2;
  edits: Record<string, string>;
  folds?: ChatFold[];
  /** The key of the last message of the latest request. */
  planned?: string;
  earlyExit?: { after: string; text: string };
  stats: SavingStats;
}

const keys = z.array(z.string());

export const chatStateSchema = z.object({
  version: z.literal([1, 2]),
  edits: z.record(z.string(), z.string().min(1)),
  folds: z
    .array(
      z.object({
        until: z.string(),
        accounts: z.array(z.object({ key: z.string(), text: z.string().min(1), leftOut: keys })),
        withoutThinking: keys,
      }),
    )
    .optional(),
  planned: z.string().optional(),
  earlyExit: z.object({ after: z.string(), text: z.string() }).optional(),
  stats: savingStatsSchema,
}) satisfies z.ZodType<ChatState>;
