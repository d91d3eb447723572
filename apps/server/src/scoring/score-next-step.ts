import { assessStep, type PlainStep, type WatchState } from "@rb/core";
import type { ScoredStep, ScoringContext } from "@rb/store";
import { maskSecrets } from "@rb/text";
import type { wire } from "@rb/types";
import { plainStepOf, reportStep } from "./report-step.js";
import { weightsFor } from "./weights-for.js";

/** The state quotes parts of a step, and is stored. */
const masked = ({ thought, action, actionInput, observation, isError }: PlainStep): PlainStep => ({
  thought: thought && maskSecrets(thought),
  action: action && maskSecrets(action),
  actionInput: JSON.parse(JSON.stringify(actionInput ?? null), (_, value: unknown) =>
    typeof value === "string" ? maskSecrets(value) : value,
  ),
  observation: observation && maskSecrets(observation),
  isError,
});

/** Everything that it needs comes from the database, so any server can take any step. */
export async function scoreNextStep(step: wire.NewStep, { run, state, profiles }: ScoringContext): Promise<ScoredStep> {
  const options = { task: run.task ?? undefined, monitorWeights: await weightsFor(run.taskProfile, profiles) };
  const next = assessStep(state as WatchState | null, masked(plainStepOf(step)), options);
  return { step: reportStep(step, next.assessment, run.model), state: next.state };
}
