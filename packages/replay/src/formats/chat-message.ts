// The OpenAI chat message, which several agents' formats build on.
import { chatFormat } from "@rb/providers";
import { z } from "zod";
import type { Conversation, ReplyPiece } from "./conversation.js";
import { content, label, optional, textOf, time, toolCall, usageIn } from "./fields.js";
import type { Warn } from "./format.js";

const functionCall = z.object({ name: z.string(), arguments: z.unknown().optional() });

const chatToolCall = z
  .object({
    id: optional(label),
    function: optional(functionCall),
    custom: optional(z.object({ name: z.string(), input: z.string() })),
  })
  .refine((call) => call.function ?? call.custom, 'expected a "function"');

const chatUsage = usageIn(chatFormat, "prompt_tokens", "completion_tokens");

export const chatMessage = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
  content,
  tool_calls: optional(z.array(chatToolCall)),
  function_call: optional(functionCall),
  tool_call_id: optional(label),
  reasoning_content: optional(z.string()),
  reasoning: optional(z.string()).catch(undefined),
  thinking_blocks: optional(z.array(z.object({ signature: optional(z.string()), data: optional(z.string()) }))),
  model: optional(z.string()),
  usage: optional(chatUsage),
  timestamp: time,
});

export type ChatMessage = z.output<typeof chatMessage>;

/** The provider's whole answer, which some agents keep beside the message. */
export const chatCompletion = z.object({
  id: optional(z.string()),
  model: optional(z.string()),
  created: time,
  usage: optional(chatUsage),
  choices: optional(z.array(z.object({ message: optional(chatMessage) }))),
});

/** An assistant message as a reply. A call with no id gets one from its place in `conversation`. */
export function chatReply(message: ChatMessage, conversation: Conversation, warn: Warn): ReplyPiece {
  const calls = message.tool_calls ?? (message.function_call ? [{ function: message.function_call }] : []);
  return {
    text: textOf(message.content, warn),
    reasoning: message.reasoning_content ?? message.reasoning,
    toolCalls: calls.map((call: Partial<z.output<typeof chatToolCall>>, index) =>
      toolCall(
        call.id ?? `call_${conversation.length}_${index}`,
        call.function?.name ?? call.custom?.name ?? "",
        call.function?.arguments ?? call.custom?.input,
      ),
    ),
    signed: message.thinking_blocks?.some((block) => block.signature || block.data),
    model: message.model,
    usage: message.usage,
    time: message.timestamp,
  };
}

/** Adds `message`. `known` is what the format records about a reply outside of the message. */
export function addChatMessage(conversation: Conversation, message: ChatMessage, warn: Warn, known: ReplyPiece = {}) {
  if (message.role === "assistant") {
    const reply = chatReply(message, conversation, warn);
    conversation.reply({
      ...reply,
      ...known,
      reasoning: reply.reasoning ?? known.reasoning,
      model: reply.model ?? known.model,
      usage: reply.usage ?? known.usage,
      time: known.time ?? reply.time,
    });
  } else if (message.role === "tool" || message.role === "function") {
    const [firstUnanswered = ""] = conversation.unanswered;
    conversation.result(message.tool_call_id ?? firstUnanswered, textOf(message.content, warn));
  } else conversation.prompt(message.role === "user" ? "user" : "system", textOf(message.content, warn));
}

/** For agents that write an action in their text, and send its output as the next user message. */
export function addAsOutput(conversation: Conversation, message: ChatMessage, warn: Warn): void {
  const isOutput = message.role === "user" && conversation.unanswered.size > 0;
  addChatMessage(conversation, isOutput ? { ...message, role: "tool" } : message, warn);
}
