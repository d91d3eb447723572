import { type Action, describeAction, errorLines } from "@rb/text";
import type { StoredStep } from "../runs/read-steps.js";

/** One tool call and how it went. */
export interface Attempt {
  readonly step: StoredStep;
  readonly tool: string;
  readonly input: unknown;
  readonly action: Action;
  /** The command line, or the tool's name and input. */
  readonly text: string;
  readonly failed: boolean;
  /** The line that best names what went wrong. */
  readonly error: string | null;
}

export function attemptsOf(steps: readonly StoredStep[]): Attempt[] {
  return steps.flatMap((step) =>
    step.actions.flatMap(({ id, name, input: raw }) => {
      const result = step.results.find(({ callId }) => callId === id);
      if (!result) return [];
      const input = parsed(raw);
      const action = describeAction({ name, input });
      const lines = errorLines(result.text);
      const failed = result.isError || lines.length > 0;
      return {
        step,
        tool: name,
        input,
        action,
        text: action.command ?? `${name} ${raw}`,
        failed,
        error: lines.findLast((line) => /Error/.test(line)) ?? lines[0] ?? null,
      };
    }),
  );
}

function parsed(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}
