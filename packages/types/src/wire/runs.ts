import { z } from "zod";
import { owner } from "./common.js";
import {
  count,
  flag,
  limit,
  metadata,
  name,
  offset,
  runId,
  runMetadata,
  searchText,
  tenantId,
  text,
  time,
} from "./fields.js";
import { step, stepOutline } from "./steps.js";
import { usage } from "./telemetry.js";

export const newRun = z.object({
  run_id: runId,
  agent_name: name.nullish(),
  task: text.nullish(),
  model: name.nullish(),
  framework: name.nullish(),
  codebase_id: name.nullish(),
  org_id: tenantId.or(z.literal("")).nullish(),
  project_id: tenantId.or(z.literal("")).nullish(),
  task_profile: name.nullish().describe("A monitor profile's id. An unknown one scores as coding"),
  metadata: runMetadata.nullish(),
});

export const runPath = z.object({ id: runId });
export const runStarted = z.object({ run_id: z.string() });
export const runEnding = z.object({
  outcome: text.nullish().describe('"success" and "failure", alone or before a reason, grade the run'),
});

const label = z.string().nullable();

export const runMode = z
  .enum(["live", "shadow", "replay"])
  .describe("Only a live run's saving is real. The others' is what rb would have saved");
export type RunMode = z.infer<typeof runMode>;

const assumedSteps = count.optional().describe("Steps whose model has no listed price, and was given a similar one's");
const money = { cost_usd: z.number().nullable(), saved_usd: z.number().nullable() };

// Fields that a server of an earlier release does not send are optional, so that a client can read either.
export const run = z.object({
  run_id: z.string(),
  org_id: z.string(),
  project_id: label,
  agent_name: label,
  task: label,
  title: z.string().describe("The line of the task that names it, or else the run's id"),
  model: label,
  framework: label,
  codebase_id: label,
  task_profile: label,
  experiment_id: label,
  arm: label,
  metadata,
  started_at: time,
  updated_at: time,
  finished_at: time.nullable(),
  outcome: label,
  status: z.enum(["running", "success", "failure", "ungraded"]),
  stopped: z.boolean().optional().describe("Running, but with no news for 30 minutes"),
  mode: runMode.optional(),
  models: z
    .array(z.object({ model: label, steps: count, tokens: count, ...money }))
    .optional()
    .describe("What each model did, the dearest first. A live event leaves it out"),
  step_count: count,
  usage,
  cost_usd: z.number().nullable().describe("Over the steps whose price is known. Null when none is"),
  saved_usd: z.number().nullable().describe("Against prompt caching alone. It may be negative"),
  unpriced_steps: count,
  assumed_steps: assumedSteps,
  firing_count: count,
  note_count: count,
  edit_count: count,
  stuck_steps: count,
  mean_composite: z.number(),
  health: z
    .object({ stride: count, peaks: z.array(z.number()) })
    .describe("The highest composite (0 is well, 1 is trouble) in each stretch of `stride` steps; up to 32 of them"),
});
export type Run = z.infer<typeof run>;

export const runWithSteps = run.extend({ steps: z.array(step) });
export type RunWithSteps = z.infer<typeof runWithSteps>;

export const runTimeline = run.extend({
  steps: z.array(stepOutline.extend({ is_error: z.boolean() })),
  lost_steps: z.array(count).optional().describe("Steps that took place, to judge by the others, and never arrived"),
  namesakes: z.array(owner).optional().describe("Who else in the request's scope has a run with this id"),
});
export type RunTimeline = z.infer<typeof runTimeline>;

export const runFilter = z.object({
  q: searchText,
  status: run.shape.status.optional(),
  stuck: flag.optional(),
  stopped: flag.optional(),
  mode: runMode.optional(),
  api_key_name: name.optional().describe("The name of the key that started the run"),
  agent_name: name.optional(),
  model: name.optional().describe("Runs that used it. Totals then count only its steps, tokens and money"),
  framework: name.optional(),
  codebase_id: name.optional(),
  experiment_id: z.string().max(512).optional(),
  arm: name.optional(),
  since: z.coerce.number().int().min(0).max(8e15).optional().describe("The earliest start, in milliseconds since 1970"),
});
export type RunFilter = z.infer<typeof runFilter>;

export const runQuery = runFilter.extend({
  sort: z
    .enum([
      "started_at",
      "updated_at",
      "cost_usd",
      "saved_usd",
      "step_count",
      "stuck_steps",
      "note_count",
      "mean_composite",
    ])
    .default("started_at"),
  order: z.enum(["asc", "desc"]).default("desc"),
  limit,
  offset,
});
export type RunQuery = z.infer<typeof runQuery>;

const modeTotals = z.object({ mode: runMode, runs: count, ...money, unpriced_steps: count, assumed_steps: count });
export type ModeTotals = z.infer<typeof modeTotals>;

export const runTotals = z.object({
  runs: count,
  running: count,
  succeeded: count,
  failed: count,
  stuck_runs: count,
  steps: count,
  firings: count,
  notes: count,
  edits: count,
  tokens: count,
  cost_usd: z.number().nullable().describe("Of the first of by_mode, as are saved_usd and unpriced_steps"),
  saved_usd: z.number().nullable(),
  unpriced_steps: count,
  by_mode: z.array(modeTotals).optional().describe("Live, shadow and then replay, where any run matches"),
  reasoning_health: z.number().nullable().describe("One minus the mean composite"),
});
export type RunTotals = z.infer<typeof runTotals>;

const values = z.array(z.string());
export const runFacets = z.object({
  org_id: values,
  project_id: values,
  agent_name: values,
  model: values,
  framework: values,
  owners: z.array(owner).optional().describe("Each organisation and project that has any data or key"),
});
export type RunFacets = z.infer<typeof runFacets>;

export const streamQuery = z.object({
  run_id: runId.optional().describe("Follow only this run"),
  steps: flag.optional().describe("False leaves out the `step` events"),
  runs: flag.optional().describe("Also send a `run` event whenever a run starts, changes or finishes"),
});
