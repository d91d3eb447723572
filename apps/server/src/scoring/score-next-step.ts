import { assessStep, type WatchState } from "@rb/core";
import type { ScoredStep, ScoringContext } from "@rb/store";
import type { wire } from "@rb/types";
import { plainStepOf, reportStep } from "./report-step.js";
import { weightsFor } from "./weights-for.js";

/** Everything that it needs comes from the database, so any server can take any step. */
export async function scoreNextStep(step: wire.NewStep, { run, state, profiles }: ScoringContext): Promise<ScoredStep> {
  const options = { task: run.task ?? undefined, monitorWeights: await weightsFor(run.taskProfile, profiles) };
  const next = assessStep(state === null ? null : (JSON.parse(state) as WatchState), plainStepOf(step), options);
  return { step: reportStep(step, next.assessment, run.model), state: JSON.stringify(next.state) };
}
