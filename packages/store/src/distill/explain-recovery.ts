import { similarity } from "@rb/text";
import { tellingWords } from "@rb/text/internal";
import type { Attempt } from "./attempts.js";
import type { Change, Goal } from "./deed.js";
import { baseName } from "./file-texts.js";

const MAX_CHANGES = 2;
const SAME_SCRIPT = 0.8;
const SIMILAR_CALL = 0.6;

/** Errors that are about how something was called, so that calling it another way can be the cure. */
const MISCALLED =
  /no module named|not found|no such|not a git|does not exist|unknown|unrecogni[sz]ed|invalid (?:option|choice|arg|value|param)|missing|required|must|usage|not configured|denied|unauthori[sz]ed|unsupported/i;
/** A wrong guess at a name. Guessing again teaches nothing, though running the same thing from elsewhere does. */
const BAD_GUESS = /no such file|(?<!command )not found:|does not exist|has no attribute/i;
const FAILED_CHECK = /^[\w.]*Assertion|^assert |✗|\bFAIL/;

const overlaps = (a: ReadonlySet<string>, b: ReadonlySet<string>): boolean => [...a].some((word) => b.has(word));
const namesIn = (cue: string) => tellingWords(cue.replace(/^[\w.]+(?:Error|Exception):/, ""));

/** `again`: the same thing. `otherwise`: the same aim by other means. */
export function relation(failed: Goal, later: Goal | null): "again" | "otherwise" | null {
  if (later?.family !== failed.family || later.looks !== failed.looks) return null;
  if (later.key === failed.key) return "again";
  if ((failed.kind === "script") !== (later.kind === "script")) return null;
  if (failed.kind === "script") return similarity(failed.target, later.target) >= SAME_SCRIPT ? "again" : null;
  const sameTests =
    failed.kind === "test" && later.kind === "test" && overlaps(namesIn(failed.target), namesIn(later.target));
  return sameTests || similarity(failed.summary, later.summary) >= SIMILAR_CALL ? "otherwise" : null;
}

/** The changes that took effect. What a failing call was itself trying to do did not. */
export const changesOf = ({ changes, goal, failure }: Attempt): readonly Change[] =>
  changes.filter(({ summary }) => !failure || (goal !== null && summary !== goal.summary));

/**
 * What made the error go away between the attempt that last met it and the one that did not. Null when the record
 * cannot say: nothing changed, too much did, or the agent only stopped looking.
 */
export function explainRecovery(cue: string, failed: Goal, since: readonly Attempt[]): string | null {
  const { goal, failure } = since.at(-1) as Attempt & { goal: Goal };
  const names = namesIn(cue);
  const changes = since.flatMap(changesOf).filter(({ summary }) => summary !== goal.summary);
  const setups = changes.filter(({ kind }) => kind === "setup");
  const edits = changes.filter(({ kind }) => kind === "edit");
  const bearing = (some: readonly Change[]) =>
    some.filter(({ summary }) => overlaps(names, tellingWords(summary ?? "")));
  // Another error in its place is progress only if the run got as far as its checks, or the cure names the cause.
  const ranThrough = !failure || (!FAILED_CHECK.test(cue) && FAILED_CHECK.test(failure.cue ?? ""));

  if (bearing(setups).length > 0) return listed(bearing(setups).slice(-MAX_CHANGES));
  if (relation(failed, goal) === "otherwise") {
    if (!ranThrough || FAILED_CHECK.test(cue) || edits.length > 0) return null;
    if (BAD_GUESS.test(cue) && goal.target !== failed.target) return null;
    const [before, after] = [tellingWords(failed.summary), tellingWords(goal.summary)];
    const named = [...names].some((word) => before.has(word) !== after.has(word));
    return named || MISCALLED.test(cue) ? listed([...setups, { summary: `${goal.summary} instead` }]) : null;
  }
  // An inline script that was changed is another experiment.
  if (!ranThrough || goal.key !== failed.key) return null;
  if (edits.length === 0 || goal.looks) return listed(setups);
  // Changing the script that reported the error may only have removed the check.
  const ownScript = edits.some(({ paths }) => paths.some((path) => goal.key.includes(baseName(path))));
  if (ownScript && (FAILED_CHECK.test(cue) || bearing(edits).length === 0)) return null;
  // Of several edits, nothing says which one mattered, unless it names the cause.
  return edits.length === 1 || bearing(edits).length > 0 ? listed(edits) : null;
}

function listed(changes: readonly Pick<Change, "summary">[]): string | null {
  const summaries = [...new Set(changes.map(({ summary }) => summary))];
  return summaries.length === 0 || summaries.length > MAX_CHANGES || summaries.includes(null)
    ? null
    : summaries.join(", then ");
}
