import { preview, similarity } from "@rb/text";
import type { Lesson } from "../patterns/save-lessons.js";
import type { StoredStep } from "../runs/read-steps.js";
import { attemptsOf } from "./attempts.js";

/** What a run's errors teach, quoted from the run. */
export function extractLessons(run: { task: string | null; steps: readonly StoredStep[]; from: number }): Lesson[] {
  const attempts = attemptsOf(run.steps);
  return attempts.flatMap((attempt, index) => {
    const later = attempts.slice(index + 1, index + 8);
    const passed = later.findIndex(({ failed, text }) => !failed && similarity(text, attempt.text) > 0.6);
    const recovery = later[passed];
    if (!attempt.error || !recovery || recovery.step.step < run.from) return [];
    const unlock = later.slice(0, passed + 1).map(({ text }) => preview(text, 200));
    return {
      situation: `Task: ${preview(run.task ?? "", 120)}\nError: ${preview(attempt.error, 240)}`,
      deadEnds: [],
      unlock: unlock.slice(-2).join(", then "),
      failureType: attempt.step.failureType,
    };
  });
}
