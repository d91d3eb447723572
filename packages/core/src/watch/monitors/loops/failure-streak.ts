import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount, strongest } from "../monitor.js";
import { onePerStep, trailing } from "./trailing.js";

/** One error giving way to the next is ordinary while setting things up, so this takes many. */
const NEEDED_CALLS = 8;
const NEEDED_EDITS = 4;

/** The last calls in a row that failed, one a step, since the number of failing tests or errors last fell. */
function failedInARow(actions: readonly WatchedAction[]): WatchedAction[] {
  const failed = trailing(actions, ({ result }) => result?.failure !== undefined);
  const counted = failed.filter(({ result }) => result?.failure?.count);
  const count = (index: number): number => counted[index]?.result?.failure?.count ?? 0;
  const improved = counted.findLast((_, index) => count(index) < count(index - 1));
  return onePerStep(failed.slice(improved ? failed.indexOf(improved) : 0));
}

/** Nothing works, each time for another reason: every recent call, every run of the code, or every try at changing one file. */
export function failureStreak({ actions, latest }: RunView): MonitorVerdict {
  const last = latest.actions.findLast(({ result }) => result?.failure);
  if (!last || last.result?.failure?.vague) return quiet;
  const streak = (what: string, needed: number, among: (action: WatchedAction) => unknown): MonitorVerdict => {
    const evidence = among(last) ? failedInARow(actions.filter(among)) : [];
    const advice = `Your last ${evidence.length} ${what} all failed, most recently with "${last.result?.failure?.line}".`;
    return { score: scoreCount(evidence.length, needed), advice, evidence };
  };
  return strongest([
    streak(
      `tries at "${last.summary}"`,
      NEEDED_EDITS,
      ({ kind, executes, paths }) => kind === "edit" && !executes && paths[0] === last.paths[0],
    ),
    streak("runs of the code", NEEDED_CALLS, ({ executes }) => executes),
    streak("steps", NEEDED_CALLS, () => true),
  ]);
}
