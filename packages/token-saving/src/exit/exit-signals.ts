import { withoutNoise } from "@rb/text/internal";
import type { Step } from "./build-steps.js";

/** How stuck a run looks, each from 0 to 1. */
export interface ExitSignals {
  /** The agent repeats actions and gets the same results. */
  readonly streak: number;
  /** Its reasoning is full of doubt. */
  readonly hedge: number;
  /** High when its tool use has collapsed to a few actions. */
  readonly diversity: number;
}

/** The signals judge this many of the latest tool calls. */
export const JUDGED_STEPS = 16;
const READ_CHARS = 4000;
/** Asking again and again is how one waits for a job. */
const WAITING =
  /(?:^|[^a-z])(?:sleep|wait|poll|watch|stdin|(?<!git )status)|Status|BashOutput|"(?:keystrokes|command)":""/;
const DOUBT =
  /\b(?:not sure|unsure|no idea|confus\w+|puzzl\w+|stuck|in circles|(?:don't|do not|can't|cannot) (?:understand|figure)|makes no sense|doesn't make sense)\b/i;

/** The built-in signals. A step counts as a repeat only if both the call and its result were seen before. */
export function exitSignals(steps: readonly Step[]): ExitSignals {
  const acts = steps.filter(({ action }) => action);
  const judged = acts.slice(-JUDGED_STEPS);
  if (judged.length < JUDGED_STEPS) return { streak: 0, hedge: 0, diversity: 0 };
  const repeats = (step: Step, among: readonly Step[]): boolean =>
    among.some((other) => other.stepIndex < step.stepIndex && isSame(step, other)) &&
    !WAITING.test(`${step.action} ${step.actionInput.slice(0, 400)}`);
  const share = (test: (step: Step) => boolean): number => judged.filter(test).length / judged.length;
  const streak = share((step) => repeats(step, acts));
  return {
    streak,
    // The dearest to work out, and seldom asked for.
    get hedge() {
      return share(({ thought }) => DOUBT.test(thought.slice(0, READ_CHARS)));
    },
    diversity: streak > 0 ? share((step) => repeats(step, judged)) : 0,
  };
}

function isSame(a: Step, b: Step): boolean {
  if (a.action !== b.action || a.actionInput !== b.actionInput || a.observation === "") return false;
  if (a.observation === b.observation) return true;
  const isShort = Math.max(a.observation.length, b.observation.length) <= READ_CHARS;
  return isShort && withoutNoise(a.observation) === withoutNoise(b.observation);
}
