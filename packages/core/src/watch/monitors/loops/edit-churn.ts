import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { onePerStep, sincePassed } from "./trailing.js";

const NEEDED = 3;

/**
 * The very same change is made again and again, to the same effect. Putting a file back is left out: runs that go on to
 * succeed throw attempts away as often as those that fail.
 */
export function editChurn({ actions, latest }: RunView): MonitorVerdict {
  const last = actions.findLast(({ call, changesWork }) => call === latest.call && changesWork);
  if (!last || last.undoes) return quiet;
  const evidence = onePerStep(
    sincePassed(actions).filter(
      ({ key, result }) => key === last.key && (result?.failure || result?.key === last.result?.key),
    ),
  );
  return {
    score: scoreCount(evidence.length, NEEDED),
    advice: `You are repeating yourself: you have made the very same change ${evidence.length} times, with "${last.summary}".`,
    evidence,
  };
}
