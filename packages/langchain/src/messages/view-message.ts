import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { Step } from "@rb/core";
import { buildSteps, isSuspended, readTextParts } from "@rb/core/internal";
import { isObject } from "@rb/providers/internal";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";

type Block = Readonly<Record<string, unknown>>;

/** A message's blocks, in whichever provider's form they are. LangChain wraps those that it has no form for. */
export const blocksOf = ({ content }: BaseMessage): readonly Block[] =>
  typeof content === "string"
    ? []
    : content.map((block) => (block.type === "non_standard" ? (isObject(block.value) ? block.value : {}) : block));

/** A system message in mid-history is left out of the view: Anthropic lets no note follow one, and many last one call. */
export function inView(messages: readonly BaseMessage[]): boolean[] {
  let opening = true;
  return messages.map(({ type }) => {
    opening &&= type === "system";
    return opening || type !== "system";
  });
}

export function viewMessage(message: BaseMessage): TranscriptMessage {
  if (AIMessage.isInstance(message)) return viewReply(message);
  const content = readTextParts(message.content);
  if (!ToolMessage.isInstance(message))
    return { role: message.type === "system" ? "system" : "user", text: content.text };
  return {
    role: "tool",
    callId: message.tool_call_id,
    ...content,
    ...(message.status === "error" && { isError: true }),
  };
}

export function viewReply(reply: AIMessage): AssistantMessage {
  const reasoning = [
    ...blocksOf(reply).map((block) => block.thinking ?? block.reasoning),
    reply.additional_kwargs.reasoning_content,
  ]
    .filter((thought) => typeof thought === "string" && thought)
    .join("\n");
  return {
    role: "assistant",
    text: readTextParts(reply.content).text,
    ...(reasoning && { reasoning }),
    ...(isSigned(reply) && { hasSignedThinking: true }),
    ...(hasOtherContent(reply) && { hasOtherContent: true }),
    ...(blocksOf(reply).some(({ type, content }) => type === "compaction" && content !== null) && { compacts: true }),
    ...(isSuspended(blocksOf(reply)) && { suspended: true }),
    toolCalls: (reply.tool_calls ?? []).map(({ id = "", name, args }) => ({ id, name, input: args })),
  };
}

const THINKING: readonly unknown[] = ["thinking", "redacted_thinking", "reasoning", "reasoning_content"];
const TEXT_AND_CALLS: readonly unknown[] = ["text", "tool_use", "tool_call", "input_json_delta", "functionCall"];

export const isThinking = (block: Block): boolean => THINKING.includes(block.type);

const hasOtherContent = (reply: AIMessage): boolean =>
  Boolean(reply.invalid_tool_calls?.length || reply.additional_kwargs.tool_outputs) ||
  blocksOf(reply).some((block) => !isThinking(block) && !TEXT_AND_CALLS.includes(block.type));

/** Anthropic's blocks, LangChain's standard ones and Bedrock's each spell signed thinking their own way. */
export const isSigned = (message: BaseMessage): boolean =>
  blocksOf(message).some(
    ({ type, signature }) => signature || type === "redacted_thinking" || type === "reasoning_content",
  );

/** Pairs each tool call in a LangChain history with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (messages: readonly BaseMessage[]): Step[] =>
  buildSteps(messages.map(viewMessage));
