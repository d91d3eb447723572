import type { PlainStep, WatchState } from "@rb/core";
import { followSteps } from "@rb/core/internal";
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

/** By the state that each has reached. It saves making one anew for every step. */
const followers = new WeakMap<WatchState, { settings: string; follower: ReturnType<typeof followSteps> }>();

/** Everything that it needs comes from the database, so any server can take any step. */
export async function scoreNextStep(
  step: wire.NewStep,
  { run, state, since, profiles }: ScoringContext,
): Promise<ScoredStep> {
  const options = { task: run.task ?? undefined, monitorWeights: await weightsFor(run.taskProfile, profiles) };
  const settings = JSON.stringify(options);
  const previous = state as WatchState | null;
  const kept = previous && followers.get(previous);
  // It is about to move on, so a step that is rolled back starts again from the state itself.
  if (previous) followers.delete(previous);
  const follower = kept?.settings === settings ? kept.follower : followSteps(options, previous);
  for (const earlier of since) follower.next(readBack(earlier));

  // An input is stored as text, from which only a text or an object comes back as itself.
  const input = inputText(step.action_input);
  const survives = typeof (step.action_input ?? "") === "string" || input.startsWith("{");
  const assessment = follower.next({ ...plainStepOf(step), ...(survives && { actionInput: input }) });
  const next = follower.save();
  followers.set(next, { settings, follower });
  // A stored profile's weights may have changed by the time that the step is scored again.
  const repeatable = survives && isBuiltInProfile(run.taskProfile || "coding");
  return { step: reportStep(step, assessment, run.model), state: next, repeatable };
}
