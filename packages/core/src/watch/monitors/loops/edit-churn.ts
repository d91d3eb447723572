import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { onePerStep } from "./trailing.js";

const NEEDED_REPEATS = 3;
const NEEDED_UNDOS = 4;

/** The work goes round in a circle: the very same change is made again and again, or changes to one file keep being undone. */
export function editChurn({ actions, latest }: RunView): MonitorVerdict {
  const last = actions.findLast(({ call, changesWork }) => call === latest.call && changesWork);
  if (!last) return quiet;
  const sinceProgress = actions.slice(actions.findLastIndex(({ result }) => result?.passed) + 1);
  const same = onePerStep(sinceProgress.filter(({ key }) => key === last.key));
  const undone = last.undoes
    ? onePerStep(actions.filter(({ undoes, paths }) => undoes && paths[0] === last.paths[0]))
    : [];
  const evidence = undone.length > same.length ? undone : same;
  return {
    score: Math.max(scoreCount(same.length, NEEDED_REPEATS), scoreCount(undone.length, NEEDED_UNDOS)),
    advice: last.undoes
      ? `You are going in circles: you have thrown your changes away ${evidence.length} times, most recently with "${last.summary}".`
      : `You are repeating yourself: you have made the very same change ${evidence.length} times, with "${last.summary}".`,
    evidence,
  };
}
