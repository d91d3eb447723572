import { type Arm, type ByArm, byArm, type Trial } from "./trial.js";

export interface Difference {
  mean: number;
  /** Over tasks, since runs of one task are not independent. Null with a single task. */
  standardError: number | null;
  wins: number;
  ties: number;
  losses: number;
}

export interface Summary {
  runs: number;
  /** Runs that the judge gave no readable scores. They are in no mean score. */
  unscored: number;
  catchRate: number;
  meanCalls: ByArm<number>;
  meanScore: ByArm<number> | null;
  /** The enhanced arm's score less that of each other arm. */
  gainOver: Record<Exclude<Arm, "enhanced">, Difference> | null;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function summarize(trials: Trial[]): Summary | null {
  if (trials.length === 0) return null;
  const scored = trials.flatMap(({ prompt, scores }) => (scores ? [{ prompt, ...scores }] : []));
  const gain = (arm: Arm) => difference(scored.map((it) => ({ prompt: it.prompt, gain: it.enhanced - it[arm] })));
  return {
    runs: trials.length,
    unscored: trials.length - scored.length,
    catchRate: mean(trials.map(({ caught }) => Number(caught))),
    meanCalls: byArm((arm) => mean(trials.map(({ calls }) => calls[arm]))),
    meanScore: scored.length > 0 ? byArm((arm) => mean(scored.map((scores) => scores[arm]))) : null,
    gainOver: scored.length > 0 ? { plain: gain("plain"), resampled: gain("resampled") } : null,
  };
}

function difference(runs: { prompt: string; gain: number }[]): Difference {
  const byTask = [...new Set(runs.map(({ prompt }) => prompt))].map((task) =>
    mean(runs.filter(({ prompt }) => prompt === task).map(({ gain }) => gain)),
  );
  const centre = mean(byTask);
  const variance = mean(byTask.map((gain) => (gain - centre) ** 2));
  const count = (sign: number) => runs.filter(({ gain }) => Math.sign(gain) === sign).length;
  return {
    mean: centre,
    standardError: byTask.length > 1 ? Math.sqrt(variance / (byTask.length - 1)) : null,
    wins: count(1),
    ties: count(0),
    losses: count(-1),
  };
}
