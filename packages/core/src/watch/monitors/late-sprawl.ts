import { type Monitor, type MonitorVerdict, quiet, type RunView, scoreCount } from "./monitor.js";

const LATE_FROM_STEP = 20;
const RECENT_STEPS = 6;
const NEEDED = 4;

/** The last few steps keep reaching for tools and changing files that played no part before. */
export function sprawl({ steps }: RunView): MonitorVerdict {
  const fresh = steps
    .slice(-RECENT_STEPS)
    .flatMap(
      ({ actions }) => actions.find(({ newTool, newFile, kind }) => kind !== "submit" && (newTool || newFile)) ?? [],
    );
  const last = fresh.at(-1);
  if (!last || last.call !== steps.at(-1)?.call) return quiet;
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
