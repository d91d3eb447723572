import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";

const NEEDED = 4;

/** Whether a call that did not fail shows that `failure` is behind the agent: the same call worked, or the same tool on another item. */
function getsPast(success: WatchedAction, failure: WatchedAction): boolean {
  if (success.key === failure.key || (success.result?.passed && failure.executes)) return true;
  if (success.tool !== failure.tool || success.kind !== failure.kind || failure.executes) return false;
  return failure.kind !== "edit" || success.paths.some((path) => !failure.paths.includes(path));
}

/** The calls, one a step, that failed as the newest step did, back to a success that got past them. */
function sameFailures({ actions, latest }: RunView): WatchedAction[] {
  const last = actions.findLast(({ call, result }) => call === latest.call && result?.failure);
  if (!last) return [];
  const failures: WatchedAction[] = [];
  let attempted = true;
  for (const action of actions.toReversed()) {
    const { result } = action;
    if (result?.failure?.key === last.result?.failure?.key) {
      const later = failures[0];
      // Running it again to see more, with the work unchanged, is looking into the failure and not another attempt.
      const probing = later?.executes && !attempted && later.result?.key !== result?.key;
      if (action.call !== later?.call && !probing) failures.unshift(action);
      attempted = action.changesWork === true;
    } else if (result && !result.failure && getsPast(action, last)) break;
    else attempted ||= action.changesWork === true || (action.executes === true && !result?.failure);
  }
  return failures;
}

/** Attempts differ, but the failure does not. */
export function repeatedFailure(run: RunView, needed = NEEDED): MonitorVerdict {
  const failures = sameFailures(run);
  const { line, vague } = failures.at(-1)?.result?.failure ?? {};
  // Failures that name no cause need not be the same one.
  if (line === undefined || vague) return quiet;
  return {
    score: scoreCount(failures.length, failures.at(-1)?.waits ? needed + 2 : needed),
    advice: `You keep hitting the same failure: "${line}" has come back ${failures.length} times, most recently from "${failures.at(-1)?.summary}".`,
    evidence: failures,
  };
}
