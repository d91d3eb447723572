import type { SteeringSession } from "../session/steering-session.js";

const KEPT_RUNS = 256;

/**
 * Which of an adapter's runs, the most recently used last, to let go when it has too many. Unlike `SessionPool`'s,
 * these have no stamps to carry on from, so one that is still going is never chosen while another has ended.
 */
export function runToDrop<Run>(runs: readonly Run[], sessionOf: (run: Run) => SteeringSession): Run | undefined {
  if (runs.length <= KEPT_RUNS) return undefined;
  return runs.find((run) => sessionOf(run).outcome !== null) ?? runs[0];
}
