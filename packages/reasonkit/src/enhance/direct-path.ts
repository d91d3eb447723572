import { flawIn } from "../replies/flaw-in.js";
import { isPlaceholder } from "../replies/text-list.js";
import { stalled, UNCHECKED } from "./improve.js";
import { review } from "./review.js";
import type { Run } from "./run.js";
import { TASKS } from "./tasks.js";
import type { Ending } from "./trace.js";

/** A plain question is refined only on a sign of trouble: a doubtful assumption, or an answer that breaks off or loops. */
export async function directPath(run: Run): Promise<Ending> {
  const draft = await run.writeOrThrow("answer", TASKS.answer);
  const flaw = flawIn(draft);
  if (flaw) run.note(`The answer ${flaw}.`);
  if (!flaw && run.findings.assumptions.length === 0) {
    return { answer: draft, stoppedReason: run.settings.maxCalls === 1 ? "budget" : "no_issues", openIssues: [] };
  }

  const refined = await review(run, "refine", TASKS.refine, { draft });
  if (!refined) return { answer: draft, stoppedReason: stalled(run), openIssues: [UNCHECKED] };
  if (refined.issues.length === 0) return { answer: draft, stoppedReason: "no_issues", openIssues: [] };
  const { answer } = refined.fields;
  if (typeof answer !== "string" || !answer.trim() || isPlaceholder(answer) || answer.trim() === draft.trim()) {
    run.note("The refine reply named issues but corrected nothing.");
    return { answer: draft, stoppedReason: "no_improvement", openIssues: refined.issues };
  }
  run.note("The reviewer's correction is the answer. Direct mode does not check it again.");
  return { answer, stoppedReason: "max_cycles", openIssues: [] };
}
