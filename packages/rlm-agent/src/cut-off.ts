import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { tail } from "@rb/text";

/** Each provider's integration has its own field, and its own word. */
const FIELDS = ["stop_reason", "finish_reason", "stopReason", "finishReason", "done_reason", "status"];
/** A stream that says it twice has it joined. */
const OUT_OF_TOKENS = /^(?:max_tokens|length|incomplete|model_context_window_exceeded)+$/i;

/** A callback handler. When a graph streams, LangChain tells only callbacks why an OpenAI reply ended. */
export const keepFinishReason = {
  name: "rb-keep-finish-reason",
  awaitHandlers: true,
  handleLLMEnd({ generations }: LLMResult): void {
    const { message, generationInfo } = (generations[0]?.[0] ?? {}) as Partial<ChatGeneration>;
    const finish_reason: unknown = generationInfo?.finish_reason;
    if (message && finish_reason) Object.assign(message.response_metadata, { finish_reason });
  },
};

/** Whether the provider says that it ended this reply before the model did. */
export function wasCutOff({ response_metadata, additional_kwargs }: BaseMessage): boolean {
  const told: Record<string, unknown> = { ...additional_kwargs, ...response_metadata };
  return FIELDS.some((field) => OUT_OF_TOKENS.test(String(told[field])));
}

/** Whether a reply broke off in this call. LangChain completes half of a command or a file into valid arguments. */
export function endsInCall(reply: AIMessage, callId: string): boolean {
  if (reply.tool_calls?.at(-1)?.id !== callId) return false;
  try {
    JSON.parse(reply.additional_kwargs.tool_calls?.find(({ id }) => id === callId)?.function.arguments || "{}");
    return wasCutOff(reply);
  } catch {
    return true;
  }
}

/** Code would take the start of a list or a count for all of it, so such a sub-query fails. */
export const cutOffError = (text: string): Error =>
  new Error(
    `The reply was cut off at the model's output limit, after ${text.length} characters. Ask for less at a time. It ended: ${tail(text, 100)}`,
  );
