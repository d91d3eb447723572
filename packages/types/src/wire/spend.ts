import { z } from "zod";
import { count, name } from "./fields.js";
import { runMode } from "./runs.js";
import { contextCost, missCost } from "./telemetry.js";

export const spendQuery = z.object({
  mode: z
    .enum([...runMode.options, "all"])
    .optional()
    .describe("Default: the first of live, shadow and replay that has any call. Only `all` adds them together"),
  agent_name: name.optional(),
  model: name.optional(),
  since: z.coerce.number().int().min(0).max(8e15).optional().describe("Milliseconds since 1970. Its whole day counts"),
});
export type SpendQuery = z.infer<typeof spendQuery>;

const spendSums = z.object({
  runs: count,
  calls: count,
  unpriced_calls: count.describe("They are in no dollar figure"),
  assumed_calls: count.describe("Their model has no listed price, and was given a similar one's"),
  estimated_calls: count.describe("Their tokens were worked out, not counted by the provider"),
  cost_usd: z.number().describe("The sum of the next four"),
  cache_read_usd: z.number(),
  cache_write_usd: z.number(),
  fresh_usd: z.number(),
  output_usd: z.number(),
  miss_usd: z.number().describe("The part of the cost that cache misses added"),
  saved_usd: z.number().describe("What rb saved in live runs. It is not in the cost"),
  would_save_usd: z.number().describe("What rb would have saved of the cost of shadow and replayed runs"),
});
export type SpendSums = z.infer<typeof spendSums>;

const groups = z.array(spendSums.extend({ name: z.string().nullable().describe("Null where it is not known") }));

export const spend = z.object({
  mode: z.enum([...runMode.options, "all"]),
  by_mode: z
    .array(spendSums.extend({ name: runMode }))
    .describe("Each mode that has any call, whichever was asked for"),
  total: spendSums,
  context: z.array(contextCost).describe("With the output, these add up to the cost"),
  misses: z.array(missCost.extend({ calls: count })),
  by_day: groups.describe("Days in UTC, the newest first; up to 400"),
  by_agent: groups.describe("The dearest first; up to 400"),
  by_model: groups.describe("The dearest first; up to 400"),
});
export type Spend = z.infer<typeof spend>;
