import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { onePerStep, sincePassed } from "./trailing.js";

const NEEDED = 3;
const MALFORMED = /\b(?:Syntax|Indentation)Error\b|(?:corrupt|malformed) patch|patch does not apply|Hunk #\d+ FAILED/;

const isMalformed = ({ result }: WatchedAction): boolean => MALFORMED.test(result?.failure?.line ?? "");

/** Changes keep being rejected for their form, each in its own way, so that what they mean is never put to the test. */
export function malformedChanges({ actions, latest }: RunView): MonitorVerdict {
  const last = latest.actions.findLast(isMalformed);
  if (!last) return quiet;
  const tries = onePerStep(sincePassed(actions).filter(isMalformed));
  // Running a broken file again shows the same mistake, not a new one.
  const evidence = tries.filter(
    ({ kind, result }, index) => kind === "edit" || result?.failure?.key !== tries[index - 1]?.result?.failure?.key,
  );
  return {
    score: scoreCount(evidence.length, NEEDED),
    advice: `${evidence.length} of your recent changes did not parse or apply, most recently with "${last.result?.failure?.line}".`,
    evidence,
  };
}
