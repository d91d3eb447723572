// How well the monitors tell stuck runs from healthy ones. Usage: npx tsx bench/stuck/quality.ts CORPUS
import { MONITOR_NAMES } from "@rb/core";
import { type WatchedRun, watchCorpus } from "./watch-corpus.js";

/** Nearly all of its runs failed, so flagging them proves nothing. */
const UNGRADED_SOURCE = "harbor-index";

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("Usage: npx tsx bench/stuck/quality.ts CORPUS");
const runs = await watchCorpus(corpus);
const graded = runs.filter(({ source }) => source !== UNGRADED_SOURCE);
const failed = graded.filter(({ outcome }) => outcome === "failure");
const solved = graded.filter(({ outcome }) => outcome === "success");

const isFlagged = ({ steps }: WatchedRun): boolean => steps.some(({ stuck }) => stuck);
const flaggedOf = (group: readonly WatchedRun[]): string => `${group.filter(isFlagged).length} of ${group.length}`;

const groups: Record<string, (run: WatchedRun) => boolean> = {
  all: () => true,
  "tuned on": ({ heldOut }) => !heldOut,
  "held out": ({ heldOut }) => heldOut,
};
for (const { source, heldOut } of [...failed, ...solved])
  groups[heldOut ? `${source} (held out)` : source] = (run) => run.source === source;
console.table(
  Object.entries(groups).map(([group, within]) => ({
    group,
    flagged: flaggedOf(graded.filter(within)),
    failedFlagged: flaggedOf(failed.filter(within)),
    solvedFlagged: flaggedOf(solved.filter(within)),
  })),
);

console.table(
  Object.entries({ solved, failed, all: runs }).map(([outcome, group]) => {
    const steps = group.flatMap((run) => run.steps);
    const inState = (state: string) => {
      const share = steps.filter(({ fsmState }) => fsmState === state).length / Math.max(1, steps.length);
      return [state, `${(100 * share).toFixed(1)}%`];
    };
    const states = Object.fromEntries(["INIT", "FAST", "NORMAL", "SLOW", "SKIP"].map(inState));
    return { outcome, steps: steps.length, ...states };
  }),
);

console.table(
  [...MONITOR_NAMES, "finish_check"].map((monitor) => {
    const counts = runs.map(({ steps }) => steps.filter(({ monitorsFired }) => monitorsFired.includes(monitor)).length);
    return { monitor, firings: counts.reduce((sum, count) => sum + count, 0), runs: counts.filter(Boolean).length };
  }),
);
