import { z } from "zod";
import { type SavingStats, savingStatsSchema } from "../saving-stats.js";

/** All that a `ChatSaver` must remember, as plain JSON. Messages are named by keys that come from their content. */
export interface ChatState {
  version: 1;
  edits: Record<string, string>;
  /** The key of the last message of the latest request. */
  planned?: string;
  earlyExit?: { after: string; text: string };
  stats: SavingStats;
}

export const chatStateSchema = z.object({
  version: z.literal(1),
  edits: z.record(z.string(), z.string().min(1)),
  planned: z.string().optional(),
  earlyExit: z.object({ after: z.string(), text: z.string() }).optional(),
  stats: savingStatsSchema,
}) satisfies z.ZodType<ChatState>;
