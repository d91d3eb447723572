import { z } from "zod";
import { count, limit, name, offset, searchText, tenantId, text, time } from "./fields.js";

const tier = z.enum(["e1", "e2", "e3"]);
const anyTier = z.enum([...tier.options, ""]);

const fields = z.object({ situation: z.string(), dead_ends: z.array(z.string()), unlock: z.string() });

const pattern = z.object({
  tier,
  pattern_id: z.string(),
  failure_type: z.string().nullable(),
  fields,
  model_family: z.string().nullable().describe("Always null: a pattern serves every model"),
  source_trace_id: z.string().nullable(),
});

export const retrieval = z.object({
  context: text,
  tier: anyTier.nullish().describe("Empty for all"),
  level: anyTier.nullish().describe("Another name for tier. With both, the answer suits the ReasonBlocks Python SDK"),
  top_k: z.int().min(1).max(50).default(5),
  model: name.nullish(),
  failure_type: name.nullish(),
  org_id: tenantId.or(z.literal("")).nullish(),
});

export const retrieved = z.object({
  traces: z.array(
    pattern.extend({
      similarity: z.number(),
      fields: fields.loose().describe("Also under the names that the ReasonBlocks Python SDK reads"),
    }),
  ),
});

export const libraryQuery = z.object({ tier: anyTier.optional(), q: searchText, limit, offset });

export const libraryPattern = pattern.extend({
  read_only: z.boolean(),
  counts: z
    .object({ taught: count, shown: count, succeeded: count, failed: count })
    .nullable()
    .describe("Runs that taught it, runs that were shown it, and how the latter were graded"),
  created_at: time.nullable(),
  updated_at: time.nullable(),
});
export type LibraryPattern = z.infer<typeof libraryPattern>;

export const patternPath = z.object({ tier, id: name });

const field = z.string().max(8000);
export const patternChanges = z.object({
  fields: z
    .object({ situation: field.regex(/\S/, "must not be blank"), dead_ends: z.array(field).max(50), unlock: field })
    .partial(),
});
