import type { WatchedStep } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";

/** Going back over a few known passages is how code is traced and edits are checked, so most of a long stretch must be stale. */
const NEEDED = 7;
const RECENT_STEPS = 12;

const isStale = ({ actions }: WatchedStep): boolean =>
  actions.length > 0 && actions.every(({ result, waits }) => result?.stale && !result.pending && !waits);

/** Different calls keep bringing back only text that the agent has already seen. */
export function nothingNew({ steps, latest }: RunView): MonitorVerdict {
  if (!isStale(latest)) return quiet;
  const recent = steps.slice(-RECENT_STEPS);
  const evidence = recent.filter(isStale).flatMap(({ actions }) => actions.slice(0, 1));
  return {
    score: scoreCount(evidence.length, NEEDED),
    advice: `${evidence.length} of your last ${recent.length} steps returned only text that you had already seen, most recently "${evidence.at(-1)?.summary}".`,
    evidence,
  };
}
