import { taskTitle } from "@rb/text/internal";
import { pace } from "@rb/types/internal";
import { type Lesson, MAX_DEAD_ENDS } from "../patterns/save-lessons.js";
import type { StoredStep } from "../runs/read-steps.js";
import { type Attempt, attemptsOf } from "./attempts.js";
import type { Goal } from "./deed.js";
import { reports } from "./error-cue.js";
import { changesOf, explainRecovery, relation } from "./explain-recovery.js";
import { withoutIds } from "./without-ids.js";

/** After this many calls with no sign of an error, what happens next is not its cure. */
const PATIENCE = 12;
const MAX_LESSONS = 8;
const TASK_CHARS = 80;

/** Slips of the pen. They come from the text just written, so no other run can learn from them. */
const SLIP =
  /^(?:IndentationError|TabError|NameError|SyntaxError: (?:invalid|unexpected|unterminated|unmatched|expected|EO[FL]))|corrupt patch|malformed patch|No replacement was performed|syntax error near/;

/** What a run's errors teach, quoted from the run. Only what was settled at step `from` or later counts. */
export async function extractLessons(run: {
  task: string | null;
  steps: readonly StoredStep[];
  from: number;
}): Promise<Lesson[]> {
  const attempts = await attemptsOf(run.steps);
  const task = taskTitle(run.task ?? "", TASK_CHARS);
  const lessons = new Map<string, Lesson>();
  const followedTo = new Map<string, number>();
  for (const [index, { failure, goal }] of attempts.entries()) {
    const cue = failure?.cue;
    if (!cue || !goal || SLIP.test(cue) || index <= (followedTo.get(cue) ?? -1)) continue;
    await pace();
    const { end, deadEnds, unlock, vainSetups } = follow(attempts, index, cue, goal);
    followedTo.set(cue, end);
    const steps = attempts.slice(index, end + 1).map(({ step }) => step);
    // With no cure, failed edits are only this task's history, but failed setups would fail again.
    const teaches = unlock !== "" || (vainSetups > 1 && !lessons.has(cue));
    if (!teaches || (steps.at(-1)?.step ?? 0) < run.from) continue;
    lessons.set(cue, {
      situation: `${task && `Task: ${task}\n`}Error: ${cue}`,
      deadEnds: deadEnds.filter((deadEnd) => !unlock.includes(deadEnd)).slice(-MAX_DEAD_ENDS),
      unlock,
      failureType: steps.findLast(({ failureType }) => failureType)?.failureType ?? null,
    });
  }
  const curesFirst = [...lessons.values()].sort((a, b) => Number(!a.unlock) - Number(!b.unlock));
  return (await withoutIds(curesFirst, run.steps)).slice(0, MAX_LESSONS);
}

/** Follows an error until it is gone, or the agent has moved on. */
function follow(attempts: readonly Attempt[], start: number, cue: string, first: Goal) {
  const deadEnds = new Set<string>();
  const vainSetups = new Set<string>();
  let [last, failed] = [start, first];
  let unlock = "";
  for (let index = start + 1; index <= last + PATIENCE && index < attempts.length && !unlock; index++) {
    const { goal, failure } = attempts[index] as Attempt;
    const since = attempts.slice(last + 1, index + 1);
    const related = relation(failed, goal);
    if (goal && failure && reports(failure, cue)) {
      // The same error from the same aim shows that what came between did not help.
      for (const { kind, summary } of related ? since.flatMap(changesOf) : []) {
        if (summary) deadEnds.add(summary);
        if (summary && kind === "setup" && (goal.family === "shell" || goal.kind === "test")) vainSetups.add(summary);
      }
      if (related === "otherwise") deadEnds.add(goal.summary);
      [last, failed] = [index, goal];
    } else if (related) {
      unlock = explainRecovery(cue, failed, since) ?? "";
      if (unlock.endsWith(" instead")) deadEnds.add(failed.summary);
      if (unlock) last = index;
      else if (related === "again") break;
    }
  }
  return { end: last, deadEnds: [...deadEnds], unlock, vainSetups: vainSetups.size };
}
