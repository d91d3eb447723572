import type { WatchedAction, WatchedStep } from "../memory/watched-step.js";
import { type Monitor, type MonitorVerdict, quiet, type RunView, scoreCount } from "./monitor.js";

const LATE_FROM_STEP = 20;
const RECENT_STEPS = 6;
const NEEDED = 4;

/** The step's first call that takes up a new tool, or changes a file that had played no part. */
const opening = ({ actions }: WatchedStep): WatchedAction | [] =>
  actions.find(
    ({ kind, newTool, newFile, changesWork, executes }) =>
      kind !== "submit" && (newTool || (newFile && changesWork && !executes)),
  ) ?? [];

/** After the work had settled, the last few steps keep reaching for new tools and files. */
export function sprawl({ steps, latest }: RunView): MonitorVerdict {
  const fresh = steps.slice(-RECENT_STEPS).flatMap(opening);
  const before = steps.slice(-2 * RECENT_STEPS, -RECENT_STEPS).flatMap(opening);
  const last = fresh.at(-1);
  if (last?.call !== latest.call || before.length >= NEEDED) return quiet;
  return {
    score: scoreCount(fresh.length, NEEDED),
    advice: `The work is spreading late in the run: ${fresh.length} of your last ${RECENT_STEPS} steps took up a tool or file that had played no part, most recently "${last.summary}".`,
    evidence: fresh,
  };
}

/** Fires when new tools and tangents pile up late in a run. */
export const lateSprawl: Monitor = {
  name: "late_sprawl",
  assess: (run) => (run.stepCount < LATE_FROM_STEP ? quiet : sprawl(run)),
};
