import type { RunSummary, StoredStep } from "@rb/store";
import { preview } from "@rb/text";
import { taskTitle } from "@rb/text/internal";
import { snakeCased } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";

const LISTED_TASK_CHARS = 300;
const TITLE_CHARS = 160;

export const wireRun = (run: RunSummary): wire.Run => ({
  ...snakeCased(run),
  title: taskTitle(run.task ?? "", TITLE_CHARS) || run.runId,
});

export const listedRun = (run: RunSummary): wire.Run => ({
  ...wireRun(run),
  task: run.task && preview(run.task, LISTED_TASK_CHARS),
});

export const scoresOf = ({ scores, composite, firings }: StoredStep) => ({
  scores,
  total_score: composite,
  fired: firings.map(({ name }) => name),
});

export function wireStep(step: StoredStep): wire.Step {
  const { actions, results, usage } = step;
  return {
    ...snakeCased(step),
    ...scoresOf(step),
    metadata: step.metadata ?? {},
    step_index: step.step,
    action: actions[0]?.name ?? null,
    action_input: actions[0]?.input ?? null,
    observation: results[0]?.text ?? null,
    is_error: results.some(({ isError }) => isError),
    tokens: usage ? usage.fresh + usage.cacheRead + usage.cacheWrite + usage.output : 0,
  };
}
