import type * as wire from "@rb/types/wire";
import { Z_95 } from "./intervals.js";

export type Figures = Pick<wire.ExperimentReport, "arms" | "comparison" | "srm">;
type Verdict = wire.ExperimentReport["verdict"];

/** Costs are skewed, and with fewer units than this in an arm, their interval is too narrow to trust. */
const MIN_UNITS = 10;
/** A change in cost, or in the success rate, that is too small to be worth more runs. */
const NEGLIGIBLE = 0.05;
/** For an 80% chance of seeing a change that is there. */
const Z_POWER = 0.8416;

const NO_PRICE = "too many runs have no price";
const ADD_PRICE = "Give their model a price and report input and output tokens";

const percent = (fraction: number) => Math.round(100 * fraction) || 0;
const signed = (fraction: number) => `${percent(fraction) > 0 ? "+" : ""}${percent(fraction)}`;

interface Effect {
  readonly size: number;
  readonly low: number;
  readonly high: number;
  /** 1 or -1 when the interval leaves out zero. */
  readonly sign: number;
}

function effectOf(size: number | null, interval: readonly number[] | null): Effect | null {
  const [low, high] = interval ?? [];
  if (size === null || low === undefined || high === undefined) return null;
  return { size, low, high, sign: low > 1e-9 ? 1 : high < -1e-9 ? -1 : 0 };
}

/** Where most runs end with no grade, the few grades are mostly crashes, and say little of success. */
export const isGraded = ({ n_runs, n_graded, outcomes }: wire.ArmReport): boolean =>
  n_graded > 0 && n_graded >= (n_runs - (outcomes.running ?? 0)) / 2;

function costPhrase(cost: Effect | null): string {
  if (!cost) return "the change in cost is unknown for want of prices";
  const range = `(95% interval ${signed(cost.low)}% to ${signed(cost.high)}%)`;
  if (cost.sign === 0) return `cost shows no clear change ${range}`;
  return `a run costs ${Math.abs(percent(cost.size))}% ${cost.sign < 0 ? "less" : "more"} ${range}`;
}

function successPhrase(success: Effect | null): string {
  if (!success) return "too few runs are graded to compare success";
  const range = `(${signed(success.low)} to ${signed(success.high)} points)`;
  if (success.sign === 0) return `success shows no clear change ${range}`;
  return `success is ${Math.abs(percent(success.size))} points ${success.sign < 0 ? "lower" : "higher"} ${range}`;
}

/** How many times the runs so far would show a change of the size seen, or rule out any that is not negligible. */
function growthFor({ size, low, high }: Effect): number {
  const error = (high - low) / 2 / Z_95;
  return (((Z_95 + Z_POWER) * error) / Math.max(Math.abs(size), NEGLIGIBLE)) ** 2;
}

export function verdictOf({ arms: { on, off }, comparison, srm }: Figures, pricedUnits: number): Verdict {
  const settled = (kind: Verdict["kind"], text: string): Verdict => ({ kind, text, more_runs_needed: null });
  if (srm.flagged) {
    const split = `${srm.observed.on} units are on and ${srm.observed.off} are off, where ${percent(srm.on_fraction)}% should be on`;
    return settled("unbalanced", `The arms cannot be compared: ${split}.`);
  }
  const runs = on.n_runs + off.n_runs;
  const wanting = (more: number): Verdict => {
    const rounded = Number(Math.max(1, Math.ceil(more)).toPrecision(2));
    const text = `Not enough runs yet: a verdict needs about ${rounded.toLocaleString("en-US")} more.`;
    return { kind: "not_enough_runs", text, more_runs_needed: rounded };
  };
  const units = Math.min(on.n_units, off.n_units);
  // Without these, more runs of the same kind would never give a verdict.
  const unpriced = [on, off].some(
    ({ cost, tokens_per_run }) => cost.cost_per_run_usd === null && tokens_per_run.median !== null,
  );
  const ungraded = [on, off].some((arm) => !isGraded(arm) && arm.n_runs > (arm.outcomes.running ?? 0));
  if (unpriced && ungraded)
    return settled(
      "not_enough_runs",
      `There is no verdict: ${NO_PRICE}, and most have no grade. ${ADD_PRICE}, or grade the runs.`,
    );
  if (units === 0) return wanting(Math.max(MIN_UNITS, 2 * MIN_UNITS - runs));
  if (units < MIN_UNITS) {
    const more = wanting(runs * (MIN_UNITS / units - 1));
    return unpriced
      ? { ...more, text: `Cost cannot be compared: ${NO_PRICE}. ${ADD_PRICE}. Success needs more runs.` }
      : more;
  }

  const { cost_per_run_usd: costs, success_rate: rates } = comparison;
  const cost = pricedUnits >= MIN_UNITS ? effectOf(costs.pct, costs.ci_95) : null;
  const success = isGraded(on) && isGraded(off) ? effectOf(rates.delta, rates.ci_95) : null;
  const main = cost ?? success;
  if (!main) return settled("not_enough_runs", "There is no verdict yet: too few runs have a price or a grade.");

  const text = `With rb on, ${costPhrase(cost)}, and ${successPhrase(success)}.`;
  const signs = [-(cost?.sign ?? 0), success?.sign ?? 0];
  if (signs.includes(1)) return settled(signs.includes(-1) ? "mixed" : "better", text);
  if (signs.includes(-1)) return settled("worse", text);
  if (Math.max(-main.low, main.high) <= NEGLIGIBLE) return settled("no_difference", text);
  const more = wanting(runs * Math.max(0.1, growthFor(main) - 1));
  if (cost) return more;
  const needed = more.more_runs_needed?.toLocaleString("en-US");
  return {
    ...more,
    text: `Cost cannot be compared: ${NO_PRICE}. ${ADD_PRICE}. So far ${successPhrase(success)}, and a verdict on that alone needs about ${needed} more runs.`,
  };
}
