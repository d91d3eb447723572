import { z } from "zod";
import { count, metadata, modelName, name, scores, stepIndex, text, tokens } from "./fields.js";
import { editReport, resultReport, stepReport } from "./telemetry.js";

/** What a harness says of one step. */
export const plainStep = z.object({
  thought: text.nullish(),
  action: text.nullish().describe("The tool's name, or a whole command line"),
  action_input: z.union([text, z.number(), z.boolean(), z.array(z.unknown()), metadata]).nullish(),
  observation: text.nullish(),
  is_error: z.boolean().nullish(),
});

const labels = z.array(name).max(100).nullish();

export const newStep = plainStep.extend({
  step_index: stepIndex,
  tokens: tokens.nullish().describe("In and out together. It has no price, so give the split if you have it"),
  input_tokens: tokens.nullish().describe("All input, cached tokens included"),
  output_tokens: tokens.nullish(),
  cache_read_tokens: tokens.nullish(),
  cache_write_tokens: tokens.nullish(),
  step_model: modelName.nullish().describe("Default: the run's model"),
  injections: z
    .union([count.max(100), z.array(text).max(100)])
    .nullish()
    .describe("The notes that the agent was given, or their number"),
  injection_sources: labels,
  intervention_texts: z.array(text).max(100).nullish(),
  monitors_fired: labels,
  failure_type: name.nullish(),
  metadata: metadata.nullish(),
});
export type NewStep = z.infer<typeof newStep>;

export const stepScores = z.object({ scores, total_score: z.number(), fired: z.array(z.string()) });

/** A step in full. The flat fields repeat its first action and result, as a harness would have sent them. */
export const step = stepReport.extend({
  results: z.array(resultReport),
  metadata,
  step_index: count,
  action: z.string().nullable(),
  action_input: z.string().nullable(),
  observation: z.string().nullable(),
  is_error: z.boolean(),
  tokens: z.number(),
  total_score: z.number(),
  fired: z.array(z.string()),
});
export type Step = z.infer<typeof step>;

export const stepDetail = step.extend({
  edits: z.array(editReport.extend({ original: z.string().nullable().describe("Null if it was never stored") })),
});
export type StepDetail = z.infer<typeof stepDetail>;

/** A step's figures, without its texts. */
export const stepOutline = stepReport
  .omit({ firings: true, notes: true, edits: true, held_back: true, thought: true, actions: true, spend: true })
  .extend({
    fired: z.array(z.string()),
    note_sources: z.array(z.string()),
    edit_count: count,
    shortened_steps: z.array(z.int()).optional().describe("The steps whose results it shortened"),
    tools: z.array(z.string()),
    summary: z.string().describe("The start of its first action's input or, with no action, of its thought"),
  });
export type StepOutline = z.infer<typeof stepOutline>;

/** The data of the live stream's `step` event. */
export const stepEvent = stepOutline.extend({
  run_id: z.string(),
  org_id: z.string(),
  project_id: z.string().nullable(),
  step_index: count,
  total_score: z.number(),
});
export type StepEvent = z.infer<typeof stepEvent>;
