import type { Step } from "@rb/core";
import { buildSteps, readTextParts } from "@rb/core/internal";
import { isObject } from "@rb/providers/internal";
import type { AssistantMessage, ToolMessage, TranscriptMessage } from "@rb/types";
import type { ModelMessage, ToolResultPart } from "ai";
import type { Message, ToolResult } from "./model-types.js";

/** A transcript message, the index of the message that it comes from and, for a tool result, of its part. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly turn: number;
  readonly part?: number;
}

type ReplyPart = Exclude<Extract<Message | ModelMessage, { role: "assistant" }>["content"], string>[number];

/** Whether the provider's own code made this call, or it is for a tool of the provider's that has not answered yet. */
function suspends(part: ReplyPart, _index: number, parts: readonly ReplyPart[]): boolean {
  if (part.type !== "tool-call") return false;
  if (part.providerExecuted)
    return !parts.some((other) => other.type === "tool-result" && other.toolCallId === part.toolCallId);
  return Object.values(part.providerOptions ?? {}).some(
    (options) => isObject(options?.caller) && /^code_execution/.test(String(options.caller.type)),
  );
}

const isSigned = (part: ReplyPart): boolean =>
  part.type === "reasoning" &&
  Object.values(part.providerOptions ?? {}).some((options) => options?.signature || options?.redactedData);

/** Anthropic's provider opens a streamed reply with a part that holds its id and usage, and that is never sent. */
export const isBookkeeping = (part: { type: string; kind?: string }): boolean =>
  part.type === "custom" && part.kind === "anthropic.message_start";

/** Anthropic's provider gives a compaction as a text with a type of its own. */
const isCompaction = (part: ReplyPart): boolean =>
  part.type === "text" && Object.values(part.providerOptions ?? {}).some((own) => own?.type === "compaction");

const isPlain = (part: ReplyPart): boolean =>
  part.type === "reasoning" ||
  isBookkeeping(part) ||
  (part.type === "tool-call" && !part.providerExecuted) ||
  (part.type === "text" && !isCompaction(part));

/** A tool that the provider runs is answered inside the reply, so it is no call of the agent's. */
export function viewReply(parts: readonly ReplyPart[]): AssistantMessage {
  const reasoning = parts.flatMap((part) => (part.type === "reasoning" && part.text) || []).join("\n");
  const toolCalls = parts.flatMap((part) =>
    part.type === "tool-call" && !part.providerExecuted
      ? { id: part.toolCallId, name: part.toolName, input: part.input }
      : [],
  );
  return {
    role: "assistant",
    text: readTextParts(parts).text,
    ...(reasoning && { reasoning }),
    toolCalls,
    ...(parts.some(isSigned) && { hasSignedThinking: true }),
    ...(!parts.every(isPlain) && { hasOtherContent: true }),
    ...(readTextParts(parts.filter(isCompaction)).text && { compacts: true }),
    ...(parts.some(suspends) && { suspended: true }),
  };
}

function viewOutput({ output }: ToolResult | ToolResultPart): Omit<ToolMessage, "role" | "callId"> {
  switch (output.type) {
    case "text":
      return { text: output.value };
    case "json":
      return { text: JSON.stringify(output.value) ?? "" };
    case "error-text":
      return { text: output.value, isError: true };
    case "error-json":
      return { text: JSON.stringify(output.value) ?? "", isError: true };
    case "content":
      return readTextParts(output.value);
    default:
      return { text: output.reason ?? "The call was denied.", isError: true, locked: true };
  }
}

/** `typed` names the tools that a provider defines: it parses their results, so those must keep their shape. */
export const viewMessages = (messages: readonly (Message | ModelMessage)[], typed: readonly string[] = []): Piece[] =>
  messages.flatMap(({ role, content }, turn): Piece | Piece[] => {
    if (role === "assistant")
      return { turn, message: viewReply(typeof content === "string" ? [{ type: "text", text: content }] : content) };
    // Anthropic refuses a user turn right after a system message in mid-history, so notes and marks go before one.
    if (role === "system" && messages.slice(0, turn).some((before) => before.role !== "system")) return [];
    if (role !== "tool") return { turn, message: { role, text: readTextParts(content).text } };
    return content.flatMap((result, part) => {
      if (result.type !== "tool-result") return [];
      const locked = result.output.type === "json" && typed.includes(result.toolName);
      return {
        turn,
        part,
        message: { role, callId: result.toolCallId, ...viewOutput(result), ...(locked && { locked }) },
      };
    });
  });

/** Pairs each tool call in a list of model messages with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (messages: readonly ModelMessage[]): Step[] =>
  buildSteps(viewMessages(messages).map(({ message }) => message));
