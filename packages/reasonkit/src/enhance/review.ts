import type { Material } from "../calls/compose-prompt.js";
import { type Review, readReview } from "./read-review.js";
import type { Run } from "./run.js";
import { TASKS } from "./tasks.js";

/** Has the critic, or else the model, review something. An unreadable review is asked for once more, and then unknown. */
export async function review(run: Run, stage: string, task: string, material: Material): Promise<Review | undefined> {
  const { critic } = run.settings;
  const shown = critic ? { earlier_messages: run.earlierText, ...material } : material;
  let result: Review | undefined;
  for (const again of [false, true]) {
    const prompt = run.prompt(again ? `${task}\n${TASKS.askAgain}` : task, shown);
    const outcome = await run.ask(critic ?? run.fn, stage, prompt);
    if ("failure" in outcome && outcome.failure !== "blank") {
      run.noteFailure(stage, outcome);
      break;
    }
    result = "text" in outcome ? readReview(outcome.text, prompt) : undefined;
    if (result) break;
    run.note(`The ${stage} reply could not be read${again ? " again, so its verdict is unknown" : ""}.`);
  }
  run.reviews.push(result?.issues ?? null);
  return result;
}
