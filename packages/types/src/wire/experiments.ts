import { z } from "zod";
import { owner } from "./common.js";
import { count, time } from "./fields.js";

const figure = z.number().nullable();
const interval = z.array(z.number()).length(2).nullable().describe("95%: low, then high");
const byArm = z.object({ on: count, off: count });

export const experiment = z.object({
  experiment_id: z.string(),
  ...owner.partial().shape,
  runs: byArm,
  started_at: time,
  updated_at: time,
});
export type Experiment = z.infer<typeof experiment>;

export const experimentPath = z.object({ id: z.string().min(1).max(512) });
export const reportQuery = z.object({
  on_fraction: z.coerce
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("The share of units that should be in the on arm. Default: as planned, or else 0.5"),
});
export const experimentPlan = z.object({ on_fraction: z.number().min(0).max(1) });

const arm = z.object({
  n_runs: count,
  n_units: count.describe("Runs with one assignment_unit are one unit"),
  n_graded: count,
  success_rate: figure.describe("Over graded runs"),
  success_ci_95: interval,
  cost: z.object({
    input_tokens: count.describe("The arm's total, cached tokens included"),
    output_tokens: count,
    cache_read_tokens: count,
    cache_write_tokens: count,
    cost_per_run_usd: figure.describe("Over runs whose every step has a price"),
    cost_per_run_ci_95: interval,
    assumed: z.boolean().optional().describe("Whether any price is assumed from a similar model's"),
    cost_per_solved_usd: figure.describe("What graded runs cost, over the number that succeeded"),
  }),
  tokens_per_run: z.object({ median: figure, winsorized_mean: figure }),
  steps_per_run: figure,
  outcomes: z.record(z.string(), count),
  reasoning_health: figure,
});
export type ArmReport = z.infer<typeof arm>;

const change = z.object({ on: figure, off: figure, pct: figure.describe("A fraction: -0.25 is a quarter less") });
const difference = z.object({ on: figure, off: figure, delta: figure, ci_95: interval });

export const experimentReport = z.object({
  experiment_id: z.string(),
  ...owner.partial().shape,
  verdict: z.object({
    kind: z.enum(["not_enough_runs", "unbalanced", "better", "worse", "mixed", "no_difference"]),
    text: z.string(),
    more_runs_needed: count
      .nullable()
      .describe("An estimate, for both arms together. Null when more runs would not help"),
  }),
  arms: z.object({ on: arm, off: arm }),
  comparison: z.object({
    cost_per_run_usd: change.extend({ ci_95: interval }),
    cost_per_solved_usd: change,
    tokens_per_run_median: change,
    success_rate: difference.extend({ method: z.literal("newcombe") }),
    success_rate_stratified: z.object({
      delta: figure,
      ci_95: interval,
      strata: z.array(difference.extend({ task_profile: z.string(), n_graded: byArm })),
    }),
  }),
  srm: z.object({
    observed: byArm.describe("Units"),
    on_fraction: z.number(),
    p_value: z.number(),
    flagged: z.boolean(),
  }),
  timeseries: z.array(
    z.object({
      day: z.string().describe("In UTC: 2026-01-31"),
      arm: z.enum(["on", "off"]),
      n_runs: count,
      tokens_per_run: figure,
      cost_per_run_usd: figure,
      success_rate: figure,
    }),
  ),
  caveats: z.array(z.string()),
});
export type ExperimentReport = z.infer<typeof experimentReport>;
