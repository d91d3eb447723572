import type { Run } from "./run.js";
import type { Ending, StoppedReason } from "./trace.js";

/** A version of the answer, and what its check found. */
export interface Checked {
  text: string;
  /** Undefined where the check gave no readable result. */
  issues: string[] | undefined;
  /** Code that does not run at all. It loses to any that does, however few its issues. */
  broken?: boolean;
}

interface Loop {
  rounds: number;
  /** Whether a check is a model's opinion, which costs a call, or a test. */
  checkedBy: "model" | "tests";
  /** Undefined where the model gave no usable revision. */
  revise(text: string, issues: string[], round: number): Promise<string | undefined>;
  check(text: string): Promise<Checked>;
}

export const UNCHECKED = "This answer is unchecked: no readable review of it was obtained.";

/** Revises and checks until that stops helping. It ends with the best checked version, which need not be the last. */
export async function improve(run: Run, first: Checked, loop: Loop): Promise<Ending> {
  let best = first;
  const end = (stoppedReason: StoppedReason): Ending => ({
    answer: best.text,
    stoppedReason,
    openIssues: best.issues ?? [UNCHECKED],
  });
  for (let round = 1; ; round++) {
    if (!best.issues) return end(stalled(run));
    if (best.issues.length === 0) return end("no_issues");
    if (round > loop.rounds) return end("max_cycles");
    // A revision that cannot be checked would be paid for and never used.
    if (run.callsLeft < (loop.checkedBy === "model" ? 2 : 1)) return end("budget");

    const text = await loop.revise(best.text, best.issues, round);
    if (text === undefined) return end(stalled(run));
    if (text.trim() === best.text.trim()) {
      run.note(`Revision ${round} changed nothing.`);
      return end("no_improvement");
    }
    const next = await loop.check(text);
    if (hasFewerIssues(next, best)) {
      best = next;
      continue;
    }
    if (loop.checkedBy === "model" && tradedEvenly(next, best)) best = next;
    else
      run.note(`Revision ${round} ${next.issues ? "was no better" : "is unchecked"}, so the version before it stands.`);
    return end(next.issues ? "no_improvement" : stalled(run));
  }
}

/** The reason for stopping when a stage gave nothing to go on. */
export const stalled = (run: Run): StoppedReason => (run.callsLeft > 0 ? "no_improvement" : "budget");

function hasFewerIssues(next: Checked, best: Checked): boolean {
  if (!next.issues || !best.issues) return false;
  return Boolean(next.broken) === Boolean(best.broken) ? next.issues.length < best.issues.length : !next.broken;
}

/** A reviewer often finds something new once its first points are met. A new test failure is a regression. */
function tradedEvenly({ issues, broken }: Checked, best: Checked): boolean {
  const before = new Set(best.issues);
  return !broken && issues?.length === before.size && !issues.some((issue) => before.has(issue));
}
