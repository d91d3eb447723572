import type { WatchedStep } from "../../memory/watched-step.js";
import { type MonitorVerdict, type RunView, scoreCount } from "../monitor.js";

/** Going back over a few known passages is how code is traced and edits are checked. */
const NEEDED = 6;

/** The newest steps in a row that pass `test`. */
export const trailing = (steps: readonly WatchedStep[], test: (step: WatchedStep) => boolean): WatchedStep[] =>
  steps.slice(steps.findLastIndex((step) => !test(step)) + 1);

/** Different calls, one after another, only bring back text that the agent has already seen. */
export function nothingNew({ steps }: RunView): MonitorVerdict {
  const stale = trailing(
    steps,
    ({ actions }) => actions.length > 0 && actions.every(({ result }) => result?.stale && !result.pending),
  );
  const evidence = stale.flatMap(({ actions }) => actions.slice(0, 1));
  return {
    score: scoreCount(stale.length, NEEDED),
    advice: `Your last ${stale.length} steps returned only text that you had already seen, most recently "${evidence.at(-1)?.summary}".`,
    evidence,
  };
}
