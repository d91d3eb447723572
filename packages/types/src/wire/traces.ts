import { z } from "zod";
import { MAX_STEPS_AT_ONCE, metadata, name, stepIndex, text, tokens } from "./fields.js";
import { plainStep } from "./steps.js";

const traceId = text.describe("Any text. One that is no run id is kept as metadata.trace_id");

const traceStep = plainStep.extend({
  step_index: stepIndex.nullish(),
  tokens_used: tokens.nullish(),
  tokens: tokens.nullish(),
});

const traceCall = z.object({
  call_index: stepIndex,
  messages: z.array(metadata).nullish().describe("The request. Its last messages hold the results of the call before"),
  response: z.unknown().optional().describe("The reply: text, content blocks or a message"),
  tool_calls: z.array(metadata).nullish(),
  tokens: z.union([tokens, metadata]).nullish(),
});
export type TraceCall = z.infer<typeof traceCall>;

/** Either `steps`, or a `manifest` with `calls`. */
export const trace = z.object({
  trace_id: traceId.nullish(),
  outcome: text.nullish(),
  steps: z.array(traceStep).max(MAX_STEPS_AT_ONCE).nullish(),
  manifest: z
    .object({
      trace_id: traceId.min(1),
      model: name.nullish(),
      outcome_status: text.nullish(),
      task_context: z.union([text, metadata]).nullish(),
    })
    .nullish(),
  calls: z.array(traceCall).max(MAX_STEPS_AT_ONCE).nullish(),
});
export type Trace = z.infer<typeof trace>;

export const traceStored = z.object({ trace_id: z.string(), run_id: z.string().optional(), stored: z.literal(true) });
