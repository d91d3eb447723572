import { assessStep, type PlainStep, type WatchState } from "@rb/core";
import type { StoredStep } from "@rb/store";
import type { ScoredStep, ScoringContext } from "@rb/store/internal";
import type * as wire from "@rb/types/wire";
import { inputText, plainStepOf, reportStep } from "./report-step.js";
import { isBuiltInProfile, weightsFor } from "./weights-for.js";

const readBack = ({ thought, actions: [action], results: [result] }: StoredStep): PlainStep => ({
  thought,
  action: action?.name,
  actionInput: action?.input,
  observation: result?.text,
  isError: result?.isError,
});

/** Everything that it needs comes from the database, so any server can take any step. */
export async function scoreNextStep(
  step: wire.NewStep,
  { run, state, since, profiles }: ScoringContext,
): Promise<ScoredStep> {
  const options = { task: run.task ?? undefined, monitorWeights: await weightsFor(run.taskProfile, profiles) };
  let previous = state as WatchState | null;
  for (const earlier of since) previous = assessStep(previous, readBack(earlier), options).state;

  // An input is stored as text, from which only a text or an object comes back as itself.
  const input = inputText(step.action_input);
  const survives = typeof (step.action_input ?? "") === "string" || input.startsWith("{");
  const next = assessStep(previous, { ...plainStepOf(step), ...(survives && { actionInput: input }) }, options);
  // A stored profile's weights may have changed by the time that the step is scored again.
  const repeatable = survives && isBuiltInProfile(run.taskProfile || "coding");
  return { step: reportStep(step, next.assessment, run.model), state: next.state, repeatable };
}
