import type { Material } from "../calls/compose-prompt.js";
import { ModelCallError } from "../errors.js";
import { flawIn } from "../replies/flaw-in.js";
import { asText } from "../replies/text-list.js";
import { improve } from "./improve.js";
import { newFigures } from "./new-figures.js";
import { review } from "./review.js";
import type { Run } from "./run.js";
import { TASKS } from "./tasks.js";
import type { Ending } from "./trace.js";
import { withCaveats } from "./with-caveats.js";

export async function decisionPath(run: Run): Promise<Ending> {
  const approaches = await draftApproaches(run);
  const numbered = Object.fromEntries(approaches.map((text, index) => [`approach_${index + 1}`, text]));
  const critique = await review(run, "critique", TASKS.critiqueApproaches, numbered);
  const named = approaches[Number(/\d+/.exec(asText(critique?.fields.best))?.[0]) - 1];
  const chosen = named ?? approaches.find((text) => !flawIn(text)) ?? approaches[0];
  const others = Object.fromEntries(Object.entries(numbered).filter(([, text]) => text !== chosen));

  const known = () => [run.request, ...approaches, ...run.reviews.flatMap((issues) => issues ?? [])];
  const rounds = run.settings.maxCycles;
  let deepened = false;
  const ending = await improve(
    run,
    { text: chosen, issues: critique?.issues },
    {
      rounds,
      checkedBy: "model",
      // The last merge deepens too. That saves the call with which it is checked.
      revise(draft, issues, round) {
        deepened = round === rounds;
        return rewrite(run, "merge", TASKS.merge(deepened), { ...(round === 1 && others), draft, issues });
      },
      async check(draft) {
        const figures = newFigures(draft, known());
        const found = (await review(run, "critique", TASKS.critique, { draft }))?.issues;
        const invented = figures.length > 0 ? [`Nothing supports these figures: ${figures.join(", ")}.`] : [];
        return { text: draft, issues: found && [...found, ...invented] };
      },
    },
  );

  const outOfCalls = !deepened && run.callsLeft === 0;
  const answer = deepened || outOfCalls ? ending.answer : await deepen(run, ending, known());
  const flaw = flawIn(answer);
  if (flaw) run.note(`The answer ${flaw}.`);
  const { assumptions, questions } = run.findings;
  const caveats = [...assumptions.map((assumption) => `Assumed: ${assumption}`), ...ending.openIssues];
  return {
    answer: withCaveats(answer, caveats, questions),
    stoppedReason: outOfCalls ? "budget" : ending.stoppedReason,
    openIssues: ending.openIssues,
  };
}

async function draftApproaches(run: Run): Promise<[string, ...string[]]> {
  // Under a budget, keep one call for the critique.
  const count = Math.min(run.settings.branches, Math.max(1, run.callsLeft - 1));
  if (count < run.settings.branches)
    run.note(`maxCalls left room for ${count} of ${run.settings.branches} approaches.`);
  const outcomes = await Promise.all(
    Array.from({ length: count }, (_, index) => run.write("generate", TASKS.approach(index))),
  );
  const failures = outcomes.filter((outcome) => "failure" in outcome);
  const [first, ...rest] = outcomes.flatMap((outcome) => ("text" in outcome ? [outcome.text] : []));
  if (first === undefined) throw new ModelCallError("generate", failures[0]?.cause, run.trace());
  for (const failure of failures) run.noteFailure("generate", failure);
  return [first, ...rest];
}

async function deepen(run: Run, { answer, openIssues }: Ending, known: string[]): Promise<string> {
  const deeper = await rewrite(run, "deepen", TASKS.deepen, { draft: answer, issues: openIssues });
  const figures = newFigures(deeper ?? "", [...known, answer]);
  if (figures.length === 0) return deeper ?? answer;
  run.note(`The deepened answer was dropped, as nothing supports its figures: ${figures.join(", ")}.`);
  return answer;
}

async function rewrite(run: Run, stage: string, task: string, material: Material): Promise<string | undefined> {
  const outcome = await run.write(stage, task, material);
  if ("failure" in outcome) return void run.noteFailure(stage, outcome);
  const flaw = flawIn(outcome.text);
  return flaw ? void run.note(`The ${stage} reply ${flaw}, and was dropped.`) : outcome.text;
}
