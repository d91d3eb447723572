import { preview } from "@rb/text";
import type * as wire from "@rb/types/wire";
import type { StoredStep } from "./read-steps.js";

const SUMMARY_CHARS = 120;

/** A step's figures, without its texts. */
export type StepOutline = wire.CamelCased<wire.StepOutline>;

/** `report` is a step as it is stored. */
export function outlineStep(report: string): StepOutline {
  const { fold, firings, notes, edits, actions, thought, heldBack, metadata, spend, ...figures } = JSON.parse(
    report,
  ) as Omit<StoredStep, "results">;
  return {
    ...figures,
    ...(fold && { fold: { ...fold, accountCallIds: [...fold.accountCallIds] } }),
    fired: firings.map(({ name }) => name),
    noteSources: notes.map(({ source }) => source),
    editCount: edits.length,
    shortenedSteps: [...new Set(edits.map(({ resultOfStep }) => resultOfStep))],
    tools: actions.map(({ name }) => preview(name, SUMMARY_CHARS)),
    summary: preview(actions[0]?.input ?? thought, SUMMARY_CHARS),
  };
}
