import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { onePerStep, trailing } from "./trailing.js";

const NEEDED = 5;

/** One source is asked again and again, however differently, and has nothing. */
export function emptySearches({ actions, latest }: RunView): MonitorVerdict {
  const last = latest.actions.at(-1);
  if (!last?.asks) return quiet;
  const sameSource = actions.filter(({ tool, passive, kind }) => tool === last.tool || !(passive && kind === "other"));
  const evidence = onePerStep(
    trailing(sameSource, ({ tool, asks, result }) => tool === last.tool && !!asks && !!result?.empty),
  );
  return {
    score: scoreCount(evidence.length, NEEDED),
    advice: `Your last ${evidence.length} searches all found nothing, most recently "${last.summary}". This source may not hold the answer.`,
    evidence,
  };
}
