import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { onePerStep, trailing } from "./trailing.js";

const NEEDED = 5;

/** One file is written afresh again and again, with no test, error or word from anyone to say what was wrong with it. */
export function endlessRewrite({ actions, latest }: RunView): MonitorVerdict {
  const last = latest.actions.at(-1);
  if (!last?.overwrites) return quiet;
  const onlyThisFile = trailing(
    actions,
    ({ paths, overwrites, kind, passive, result }) =>
      !result?.failure &&
      (paths[0] === last.paths[0] ? overwrites === true || kind === "read" : !!passive && kind === "other"),
  );
  const evidence = onePerStep(onlyThisFile.filter(({ overwrites }) => overwrites));
  return {
    score: scoreCount(evidence.length, NEEDED),
    advice: `You have rewritten one file ${evidence.length} times in a row, with "${last.summary}", and nothing new has come in between.`,
    evidence,
  };
}
