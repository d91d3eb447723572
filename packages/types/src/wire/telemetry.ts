import { z } from "zod";
import { FSM_STATES } from "../record.js";
import { CONTEXT_PARTS, MISS_CAUSES } from "../spend.js";
import { dollars, name, runId, runMetadata, scores, tenantId, time } from "./fields.js";

const index = z.int().min(0).max(1e9);
const size = z.number().min(0).max(1e10);

export const usage = z
  .object({ fresh: size, cache_read: size, cache_write: size, cache_write1h: size.optional(), output: size })
  .describe("Tokens, in buckets that do not overlap");

export const editReport = z.object({
  call_id: z.string(),
  result_of_step: z.int().min(-1).max(1e9),
  original_chars: size,
  shortened_chars: size,
  text: z.string().describe("What was sent in place of the original"),
});

export const foldReport = z
  .object({
    steps: index.describe("How many steps the accounts stand for"),
    account_call_ids: z.array(z.string()).describe("The edits that hold the accounts"),
    chars_saved: z.number().min(-1e10).max(1e10),
    thinking_dropped: index,
    reason: z.enum(["pays", "cache_expired", "window_full"]),
  })
  .describe("Old steps that this call put away");

export const resultReport = z.object({ call_id: z.string(), text: z.string(), is_error: z.boolean() });

export const contextCost = z.object({
  part: z.enum(CONTEXT_PARTS),
  tool: z.string().max(200).optional(),
  usd: dollars,
});
export const missCost = z.object({ cause: z.enum(MISS_CAUSES), usd: dollars });

const stepSpend = z
  .object({ context: z.array(contextCost).max(100), miss: missCost.optional() })
  .describe("The cost of the input by what filled the context, and the part of it that a cache miss added");

/** `StepReport`, with the wire's names. */
export const stepReport = z.object({
  step: index,
  timestamp: time,
  fsm_state: z.enum(FSM_STATES),
  difficulty: z.number().nullable(),
  scores,
  composite: z.number().min(0).max(1),
  firings: z.array(
    z.object({
      name: z.string(),
      score: z.number(),
      advice: z.string(),
      evidence: z.array(z.object({ call: z.number(), summary: z.string() })),
    }),
  ),
  failure_type: z.string().nullable(),
  stuck: z.boolean(),
  notes: z.array(z.object({ source: z.string(), text: z.string(), pattern_id: name.optional() })).max(1000),
  edits: z.array(editReport),
  fold: foldReport.optional(),
  applied: z.boolean().describe("False in shadow mode and in the off arm, where the request was sent unchanged"),
  held_back: z.array(z.string()),
  model_id: z.string().nullable(),
  thought: z.string(),
  actions: z.array(z.object({ id: z.string(), name: z.string(), input: z.string() })),
  context_chars: size,
  original_context_chars: size,
  usage: usage.nullable(),
  usage_estimated: z.boolean(),
  cost: z
    .object({ total: dollars, fresh: dollars, cache_read: dollars, cache_write: dollars, output: dollars })
    .nullable(),
  price_assumed: z.literal(true).optional().describe("The cost rests on the price of a similar model"),
  saved_usd: dollars.nullable(),
  spend: stepSpend.optional(),
  latency_ms: z.number().nullable(),
});

const runInfo = z.object({
  run_id: runId,
  agent_name: z.string().optional(),
  task: z.string().optional(),
  model: z.string().optional(),
  framework: z.string().optional(),
  codebase_id: z.string().optional(),
  org_id: tenantId.optional(),
  project_id: tenantId.optional(),
  task_profile: z.string().optional(),
  metadata: runMetadata.optional(),
});

export const eventBatch = z.object({
  events: z
    .array(
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("start"), run_id: runId, run: runInfo }),
        z.object({ kind: z.literal("step"), run_id: runId, step: stepReport }),
        z.object({
          kind: z.literal("results"),
          run_id: runId,
          step: z.int().min(-1).max(1e9),
          results: z.array(resultReport),
        }),
        z.object({ kind: z.literal("finish"), run_id: runId, outcome: z.string(), implied: z.boolean() }),
      ]),
    )
    .max(1000),
});
