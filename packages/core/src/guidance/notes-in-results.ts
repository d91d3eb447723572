import type { Plan, TranscriptMessage } from "@rb/types";
import type { SteeringOptions } from "../options/steering-options.js";

// These refuse a user's turn that follows no reply: by their own API or chat template, or on Bedrock.
const STRICT_FAMILY = /[sx]tral|(?<!o)llama|gemma|cohere|command-[ar]/i;
const ON_BEDROCK = /(?:^|[.:/])(?:amazon|ai21|deepseek|openai|qwen|writer)\.[a-z]/;

export const hasStrictTurns = (model = ""): boolean => STRICT_FAMILY.test(model) || ON_BEDROCK.test(model);

/** Whether the options alone put guidance inside tool results. One strict target decides for the run, to keep its prefix. */
export const asksForNotesInResults = ({ placement, modelRouting = {} }: SteeringOptions): boolean =>
  placement ? placement === "results" : Object.values(modelRouting).some(hasStrictTurns);

export const canHoldNote = (message: TranscriptMessage | undefined): boolean =>
  message?.role === "tool" && !message.locked;

/** The plan with each note at the end of the result that it follows. A note that follows anything else is left out. */
export function withNotesInResults(plan: Plan, messages: readonly TranscriptMessage[]): Plan {
  const texts = new Map(plan.results.map(({ index, text }) => [index, text]));
  for (const { after, text } of plan.notes)
    if (canHoldNote(messages[after])) texts.set(after, `${texts.get(after) ?? messages[after]?.text}\n\n${text}`);
  const results = Array.from(texts, ([index, text]) => ({ index, text })).sort((a, b) => a.index - b.index);
  return { ...plan, results, notes: [] };
}
