import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";

const NEEDED = 4;

/** The calls, one a step, that failed as the newest step did, back to one of them that ended otherwise. */
export function sameFailures({ actions, latest }: RunView): WatchedAction[] {
  const last = actions.findLast(({ call, result }) => call === latest.call && result?.failure);
  if (!last) return [];
  const failures: WatchedAction[] = [];
  for (const action of actions.toReversed()) {
    if (action.result?.failure?.key === last.result?.failure?.key) {
      if (action.call !== failures[0]?.call) failures.unshift(action);
    } else if (action.result && !action.result.failure && failures.some(({ key }) => key === action.key)) break;
  }
  return failures;
}

/** Attempts differ, but the failure does not. */
export function repeatedFailure(run: RunView, needed = NEEDED): MonitorVerdict {
  const failures = sameFailures(run);
  const line = failures.at(-1)?.result?.failure?.line;
  if (line === undefined) return quiet;
  return {
    score: scoreCount(failures.length, needed),
    advice: `The same failure has come back ${failures.length} times: "${line}". What you tried in between has not reached its cause.`,
    evidence: failures,
  };
}
