import type { Grade } from "../database/schema.js";
import type { Mean, Proportion } from "./intervals.js";

/** What a report needs of one run. */
export interface Trial {
  readonly arm: string | null;
  /** Runs of one unit, such as retries of a task, are not independent. */
  readonly unit: string | number;
  readonly profile: string;
  readonly startedAt: number;
  /** The start of its outcome. Null while it runs. */
  readonly outcome: string | null;
  readonly grade: Grade | null;
  readonly steps: number;
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** Null unless it has steps, and each has a price. */
  readonly cost: number | null;
  readonly costAssumed?: boolean;
  readonly compositeSum: number;
  /** The share of units that should have been on when it ran, if it says. */
  readonly plannedShare?: number | null;
}

export function groupBy<Key>(trials: readonly Trial[], keyOf: (trial: Trial) => Key): Map<Key, Trial[]> {
  const groups = new Map<Key, Trial[]>();
  for (const trial of trials) {
    const key = keyOf(trial);
    const group = groups.get(key);
    if (group) group.push(trial);
    else groups.set(key, [trial]);
  }
  return groups;
}

export const sumOf = <Item>(items: readonly Item[], valueIn: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + valueIn(item), 0);

export const quotient = (top: number, bottom: number): number | null => (bottom > 0 ? top / bottom : null);

const unitsOf = (trials: readonly Trial[]): Trial[][] => [...groupBy(trials, ({ unit }) => unit).values()];

export const solved = (trials: readonly Trial[]): number => sumOf(trials, ({ grade }) => Number(grade === "success"));

/** Over graded runs. `n` is Kish's effective size, as if a unit's runs always agreed, which errs on the wide side. */
export function successRate(trials: readonly Trial[]): (Proportion & { graded: number }) | null {
  const graded = trials.filter(({ grade }) => grade !== null);
  if (graded.length === 0) return null;
  const n = graded.length ** 2 / sumOf(unitsOf(graded), ({ length }) => length ** 2);
  return { rate: solved(graded) / graded.length, n, graded: graded.length };
}

/** Over priced runs, with a variance that is clustered by unit. */
export function meanCost(trials: readonly Trial[]): Mean | null {
  const priced = trials.filter(({ cost }) => cost !== null);
  if (priced.length === 0) return null;
  const value = sumOf(priced, ({ cost }) => cost ?? 0) / priced.length;
  const units = unitsOf(priced);
  const squares = sumOf(units, (runs) => sumOf(runs, ({ cost }) => (cost ?? 0) - value) ** 2);
  const correction = units.length / Math.max(1, units.length - 1);
  return { value, variance: (correction * squares) / priced.length ** 2, units: units.length };
}

const WINSORIZED_SHARE = 0.05;

/** Over runs that have steps. The winsorized mean pulls in the lowest and the highest twentieth. */
export function tokensPerRun(trials: readonly Trial[]): { median: number | null; winsorized_mean: number | null } {
  const sorted = Float64Array.from(
    trials.filter(({ steps }) => steps > 0).map(({ input, output }) => input + output),
  ).sort();
  const { length } = sorted;
  if (length === 0) return { median: null, winsorized_mean: null };
  const at = (index: number) => sorted[index] ?? 0;
  const cut = Math.floor(length * WINSORIZED_SHARE);
  return {
    median: (at((length - 1) >> 1) + at(length >> 1)) / 2,
    winsorized_mean:
      sorted.reduce((sum, value) => sum + Math.min(at(length - 1 - cut), Math.max(at(cut), value)), 0) / length,
  };
}
