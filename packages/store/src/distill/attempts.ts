import { describeAction } from "@rb/text";
import type { ResultReport } from "@rb/types";
import { mapPaced, parseArguments } from "@rb/types/internal";
import type { StoredStep } from "../runs/read-steps.js";
import type { Change, Goal } from "./deed.js";
import { type Failure, failureIn } from "./error-cue.js";
import { FileTexts } from "./file-texts.js";
import { shellDeed } from "./shell-deed.js";
import { toolDeed } from "./tool-deed.js";

const MESSAGE_CHARS = 1000;
const CANNOT_LOOK = /command not found|not a git repo|(?:invalid|unknown|illegal|unrecogni[sz]ed) (?:option|flag)/i;

/** One tool call: what it changed, what it was for, and how that went. */
export interface Attempt {
  readonly step: StoredStep;
  readonly changes: readonly Change[];
  /** Null when there is none, or when its result is unknown. */
  readonly goal: Goal | null;
  readonly failure: Failure | null;
}

export async function attemptsOf(steps: readonly StoredStep[]): Promise<Attempt[]> {
  const files = new FileTexts();
  const byStep = await mapPaced(steps, (step) =>
    step.actions.map(({ id, name, input: text }, index) => {
      const input = parseArguments(text);
      const action = describeAction({ name, input });
      const { changes, goal } =
        action.command !== undefined ? shellDeed(action.command, files) : toolDeed(name, input, action, files);
      const result = step.results.find(({ callId }) => callId === id);
      // Some terminals give the output of a whole batch to its last call.
      const known = result && (result.text !== "" || result.isError || index === step.actions.length - 1);
      return { step, changes, goal: known ? goal : null, failure: known ? ownFailure(goal, result) : null };
    }),
  );
  return byStep.flat();
}

/** A file or a listing may quote errors without being one. */
function ownFailure(goal: Goal | null, result: ResultReport): Failure | null {
  const failure = failureIn(result);
  if (!goal?.looks || !failure) return failure;
  if (goal.family === "shell") return CANNOT_LOOK.test(failure.cue ?? "") ? failure : { ...failure, cue: null };
  const isMessage = result.isError ? result.text.length <= MESSAGE_CHARS : !result.text.trim().includes("\n");
  return isMessage ? failure : null;
}
