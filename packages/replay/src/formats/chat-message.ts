// The OpenAI chat message, which several agents' formats build on.
import { z } from "zod";
import type { Conversation, ReplyPiece } from "./conversation.js";
import { content, inclusiveUsage, label, optional, textOf, time, tokens, toolCall } from "./fields.js";
import type { Warn } from "./format.js";

const functionCall = z.object({ name: z.string(), arguments: z.unknown().optional() });

const chatToolCall = z
  .object({
    id: optional(label),
    function: optional(functionCall),
    custom: optional(z.object({ name: z.string(), input: z.string() })),
  })
  .refine((call) => call.function ?? call.custom, 'expected a "function"');

const chatUsage = z
  .object({
    prompt_tokens: tokens,
    completion_tokens: tokens,
    prompt_tokens_details: optional(z.object({ cached_tokens: tokens, cache_write_tokens: tokens })),
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_creation: optional(z.object({ ephemeral_1h_input_tokens: tokens })),
  })
  .transform(({ prompt_tokens_details: details, ...counts }) => {
    const usage = inclusiveUsage(
      counts.prompt_tokens,
      details?.cached_tokens || counts.cache_read_input_tokens,
      details?.cache_write_tokens || counts.cache_creation_input_tokens,
      counts.completion_tokens,
    );
    const cacheWrite1h = Math.min(usage?.cacheWrite ?? 0, counts.cache_creation?.ephemeral_1h_input_tokens ?? 0);
    return usage && cacheWrite1h > 0 ? { ...usage, cacheWrite1h } : usage;
  });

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
