import type { WatchedStep } from "../memory/watched-step.js";
import type { RunView } from "../monitors/monitor.js";
import { scoreStep } from "./score-step.js";

const RECENT_STEPS = 5;
/** Each step back counts this much of the one after it. */
const FADE = 0.7;
/** A loop that was seen this many calls ago still counts, unless a check has passed since. */
const LOOP_LINGERS = 5;

/** From 0 for a step that brought something new to 1 for one that failed or only repeated. */
function setback({ actions }: WatchedStep): number {
  const each = actions.map(({ result }): number => {
    if (result?.failure) return 1;
    return result?.stale ? 0.7 : result?.empty ? 0.2 : 0;
  });
  return each.reduce((sum, value) => sum + value, 0) / Math.max(1, each.length);
}

/**
 * The default difficulty. Agents say little, so their words alone seldom show trouble: this also reads failed calls,
 * results with nothing new, and loops. `loopScore` is the highest of the loop monitors', and `sinceLoop` counts the calls
 * since one last fired.
 */
export function stepDifficulty(run: RunView, loopScore: number, sinceLoop: number): number {
  const { thought } = run.latestText;
  const wording = thought.trim() === "" ? 0.05 : scoreStep(thought);
  const setbacks = run.steps.slice(-RECENT_STEPS).map(setback).reverse();
  const trouble = setbacks.reduce((sum, value, age) => sum + value * (1 - FADE) * FADE ** age, 0);
  const passedSince = run.steps.slice(-sinceLoop).some(({ actions }) => actions.some(({ result }) => result?.passed));
  const lingers = sinceLoop <= Math.min(LOOP_LINGERS, run.steps.length) && !passedSince;
  const looping = Math.max(loopScore * 0.9, lingers ? 0.6 : 0);
  // Independent reasons to think the step hard: any one of them can carry the score, and none can pass 1.
  return 1 - (1 - 0.6 * wording) * (1 - 0.85 * trouble) * (1 - looping);
}
