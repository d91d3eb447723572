import { modelFacts } from "@rb/providers";
import type { Plan, TranscriptMessage } from "@rb/types";
import type { SteeringOptions } from "../options/steering-options.js";

/** Whether the options alone put guidance inside tool results. One strict target decides for the run, to keep its prefix. */
export const asksForNotesInResults = ({ placement, modelRouting = {} }: SteeringOptions): boolean =>
  placement ? placement === "results" : Object.values(modelRouting).some((target) => modelFacts(target).hasStrictTurns);

export const canHoldNote = (message: TranscriptMessage | undefined): boolean =>
  message?.role === "tool" && !message.locked;

/**
 * Whether a note in the user's role would cost the reasoning of the turn in progress, on the agent's own model or on
 * one that it may be routed to. OpenAI can keep its reasoning out of the request, so there it is taken to exist.
 */
export function noteWouldDropReasoning(
  messages: readonly TranscriptMessage[],
  model: string | undefined,
  { modelRouting = {} }: SteeringOptions,
): boolean {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
  const hasThought = turn.some((message) => message.role === "assistant" && message.hasSignedThinking);
  return [model, ...Object.values(modelRouting)]
    .map(modelFacts)
    .some(({ userTextDropsReasoning, vendor }) => userTextDropsReasoning && (hasThought || vendor === "openai"));
}

/** The plan with each note at the end of the result that it follows. A note that follows anything else is left out. */
export function withNotesInResults(plan: Plan, messages: readonly TranscriptMessage[]): Plan {
  const texts = new Map(plan.results.map(({ index, text }) => [index, text]));
  for (const { after, text } of plan.notes)
    if (canHoldNote(messages[after])) texts.set(after, `${texts.get(after) ?? messages[after]?.text}\n\n${text}`);
  const results = Array.from(texts, ([index, text]) => ({ index, text })).sort((a, b) => a.index - b.index);
  return { ...plan, results, notes: [] };
}
