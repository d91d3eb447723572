import type * as wire from "@rb/types/wire";
import { groupBy, meanCost, quotient, solved, successRate, sumOf, type Trial, tokensPerRun } from "./estimates.js";
import { meanInterval, wilson } from "./intervals.js";

/** A grade, `running`, or the words before an outcome's reason: `max_steps: 50` is `max_steps`. */
const endingOf = ({ grade, outcome }: Trial): string =>
  grade ?? (outcome === null ? "running" : outcome.split(":")[0]?.trim().toLowerCase() || "other");

export function summariseArm(trials: readonly Trial[]) {
  const success = successRate(trials);
  const cost = meanCost(trials);
  const steps = sumOf(trials, (trial) => trial.steps);
  const judged = trials.filter((trial) => trial.grade !== null && trial.cost !== null);
  const report: wire.ArmReport = {
    n_runs: trials.length,
    n_units: new Set(trials.map(({ unit }) => unit)).size,
    n_graded: success?.graded ?? 0,
    success_rate: success?.rate ?? null,
    success_ci_95: success && wilson(success),
    cost: {
      input_tokens: sumOf(trials, ({ input }) => input),
      output_tokens: sumOf(trials, ({ output }) => output),
      cache_read_tokens: sumOf(trials, ({ cacheRead }) => cacheRead),
      cache_write_tokens: sumOf(trials, ({ cacheWrite }) => cacheWrite),
      cost_per_run_usd: cost?.value ?? null,
      cost_per_run_ci_95: cost && meanInterval(cost),
      ...(trials.some(({ costAssumed }) => costAssumed) && { assumed: true }),
      cost_per_solved_usd: quotient(
        sumOf(judged, (trial) => trial.cost ?? 0),
        solved(judged),
      ),
    },
    tokens_per_run: tokensPerRun(trials),
    steps_per_run: quotient(steps, trials.length),
    outcomes: Object.fromEntries([...groupBy(trials, endingOf)].map(([ending, runs]) => [ending, runs.length])),
    reasoning_health: steps > 0 ? 1 - sumOf(trials, ({ compositeSum }) => compositeSum) / steps : null,
  };
  return { report, success, cost };
}
