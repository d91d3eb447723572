import type { BaseMessage } from "@langchain/core/messages";
import { tail } from "@rb/text";

/** Each provider's integration has its own field, and its own word. */
const FIELDS = ["stop_reason", "finish_reason", "stopReason", "finishReason", "done_reason", "status"];
/** A stream that says it twice has it joined. */
const OUT_OF_TOKENS = /^(?:max_tokens|length|incomplete|model_context_window_exceeded)+$/i;

/** Whether the provider says that it ended this reply before the model did. */
export function wasCutOff({ response_metadata, additional_kwargs }: BaseMessage): boolean {
  const told: Record<string, unknown> = { ...additional_kwargs, ...response_metadata };
  return FIELDS.some((field) => OUT_OF_TOKENS.test(String(told[field])));
}

/** Code would take the start of a list or a count for all of it, so such a sub-query fails. */
export const cutOffError = (text: string): Error =>
  new Error(
    `The reply was cut off at the model's output limit, after ${text.length} characters. Ask for less at a time. It ended: ${tail(text, 100)}`,
  );
