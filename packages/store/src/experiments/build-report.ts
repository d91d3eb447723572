import type * as wire from "@rb/types/wire";
import { caveatsOf } from "./caveats.js";
import { groupBy, meanCost, quotient, successRate, sumOf, type Trial } from "./estimates.js";
import { changeInterval, newcombe, type Proportion, sampleRatioP } from "./intervals.js";
import { summariseArm } from "./summarise-arm.js";
import { verdictOf } from "./verdict.js";

const DAY_MS = 86_400_000;
const SRM_ALARM = 0.001;

type Report = wire.ExperimentReport;

const inArm = (trials: readonly Trial[], arm: string) => trials.filter((trial) => trial.arm === arm);

const change = (on: number | null, off: number | null) => ({
  on,
  off,
  pct: on === null || off === null ? null : quotient(on - off, off),
});

function difference(on: Proportion | null, off: Proportion | null) {
  const found = on && off && newcombe([{ on, off }]);
  return { on: on?.rate ?? null, off: off?.rate ?? null, delta: found?.delta ?? null, ci_95: found?.interval ?? null };
}

function stratified(trials: readonly Trial[]): Report["comparison"]["success_rate_stratified"] {
  const strata = [...groupBy(trials, ({ profile }) => profile)]
    .map(([profile, runs]) => ({ profile, on: successRate(inArm(runs, "on")), off: successRate(inArm(runs, "off")) }))
    .sort((a, b) => a.profile.localeCompare(b.profile));
  const inBoth = strata.flatMap(({ on, off }) => (on && off ? [{ on, off }] : []));
  const pooled = inBoth.length > 0 ? newcombe(inBoth) : null;
  return {
    delta: pooled?.delta ?? null,
    ci_95: pooled?.interval ?? null,
    strata: strata.map(({ profile, on, off }) => ({
      task_profile: profile,
      n_graded: { on: on?.graded ?? 0, off: off?.graded ?? 0 },
      ...difference(on, off),
    })),
  };
}

function daily(trials: readonly Trial[]): Report["timeseries"] {
  const days = [...groupBy(trials, ({ startedAt }) => Math.floor(startedAt / DAY_MS))].sort(([a], [b]) => a - b);
  return days.flatMap(([day, ofDay]) =>
    (["on", "off"] as const)
      .map((arm) => {
        const runs = inArm(ofDay, arm);
        return {
          day: new Date(day * DAY_MS).toISOString().slice(0, 10),
          arm,
          n_runs: runs.length,
          tokens_per_run: quotient(
            sumOf(runs, ({ input, output }) => input + output),
            sumOf(runs, ({ steps }) => Number(steps > 0)),
          ),
          cost_per_run_usd: meanCost(runs)?.value ?? null,
          success_rate: successRate(runs)?.rate ?? null,
        };
      })
      .filter(({ n_runs }) => n_runs > 0),
  );
}

/**
 * The share of units that should be on. A rollout's share may rise, so each unit counts with that of its first run. A run
 * that names none takes the latest that was named.
 */
function plannedShare(trials: readonly Trial[]): number {
  const oldestFirst = trials.toSorted((a, b) => a.startedAt - b.startedAt);
  const latest = oldestFirst.findLast(({ plannedShare }) => typeof plannedShare === "number")?.plannedShare ?? 0.5;
  const shares = [...groupBy(oldestFirst, ({ unit }) => unit).values()].map(([first]) => first?.plannedShare ?? latest);
  return Number((quotient(sumOf(shares, Number), shares.length) ?? latest).toFixed(6));
}

export function buildReport(experimentId: string, all: readonly Trial[], givenShare?: number): Report {
  const trials = all.filter(({ arm }) => arm === "on" || arm === "off");
  const [on, off] = [summariseArm(inArm(trials, "on")), summariseArm(inArm(trials, "off"))];
  const compared = (figure: (arm: wire.ArmReport) => number | null) => change(figure(on.report), figure(off.report));
  const observed = { on: on.report.n_units, off: off.report.n_units };
  const onFraction = givenShare ?? plannedShare(trials);
  const p = sampleRatioP(observed.on, observed.off, onFraction);
  const figures = {
    arms: { on: on.report, off: off.report },
    comparison: {
      cost_per_run_usd: {
        ...compared(({ cost }) => cost.cost_per_run_usd),
        ci_95: on.cost && off.cost && changeInterval(on.cost, off.cost),
      },
      cost_per_solved_usd: compared(({ cost }) => cost.cost_per_solved_usd),
      tokens_per_run_median: compared(({ tokens_per_run }) => tokens_per_run.median),
      success_rate: { ...difference(on.success, off.success), method: "newcombe" as const },
      success_rate_stratified: stratified(trials),
    },
    srm: { observed, on_fraction: onFraction, p_value: p, flagged: p < SRM_ALARM },
  };
  const pricedUnits = Math.min(on.cost?.units ?? 0, off.cost?.units ?? 0);
  return {
    experiment_id: experimentId,
    verdict: verdictOf(figures, pricedUnits),
    ...figures,
    timeseries: daily(trials),
    caveats: caveatsOf(figures, trials, all.length - trials.length),
  };
}
