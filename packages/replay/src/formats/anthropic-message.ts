// The Anthropic message, which Claude Code's log also holds.
import type { Usage } from "@rb/types";
import { z } from "zod";
import type { Conversation, ReplyPiece } from "./conversation.js";
import { content, optional, type Part, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type Warn } from "./format.js";

const usage = z
  .object({
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_creation: optional(z.object({ ephemeral_1h_input_tokens: tokens })),
  })
  .transform((counts): Usage | undefined => {
    const { input_tokens: fresh, cache_read_input_tokens: cacheRead, cache_creation_input_tokens: cacheWrite } = counts;
    const cacheWrite1h = Math.min(cacheWrite, counts.cache_creation?.ephemeral_1h_input_tokens ?? 0);
    if (fresh + cacheRead + cacheWrite === 0) return undefined;
    return { fresh, cacheRead, cacheWrite, ...(cacheWrite1h > 0 && { cacheWrite1h }), output: counts.output_tokens };
  });

export const anthropicMessage = z.object({
  role: z.enum(["system", "user", "assistant"]),
  content,
  id: optional(z.string()),
  model: optional(z.string()),
  usage: optional(usage),
  timestamp: time,
});

type AnthropicMessage = z.output<typeof anthropicMessage>;

const toolUse = z.object({ id: z.string(), name: z.string(), input: z.unknown().optional() });
const toolResult = z.object({ tool_use_id: z.string(), content, is_error: optional(z.boolean()) });
const thinking = z.object({
  thinking: optional(z.string()),
  signature: optional(z.string()),
  data: optional(z.string()),
});

const isThinking = ({ type }: Part) => type === "thinking" || type === "redacted_thinking";
/** The provider runs these tools inside one model call, so they are no step of the agent's. */
const isServerTool = ({ type = "" }: Part) => /_tool_(use|result)$/.test(type);

export function anthropicReply(message: AnthropicMessage, warn: Warn): ReplyPiece {
  const thoughts = message.content.filter(isThinking).map((block) => check(thinking, block, "thinking"));
  const uses = message.content.filter(({ type }) => type === "tool_use");
  const rest = message.content.filter((part) => part.type !== "tool_use" && !isThinking(part) && !isServerTool(part));
  return {
    key: message.id,
    text: textOf(rest, warn),
    reasoning: thoughts.flatMap((block) => block.thinking || []).join("\n"),
    signed: thoughts.some((block) => block.signature || block.data),
    toolCalls: uses
      .map((use) => check(toolUse, use, "tool_use"))
      .map(({ id, name, input }) => toolCall(id, name, input)),
    model: message.model,
    usage: message.usage,
    time: message.timestamp,
  };
}

/** Adds a user or system message: its tool results, then its own text if it has any. */
export function addAnthropicPrompt(
  conversation: Conversation,
  message: AnthropicMessage,
  warn: Warn,
  fromHarness = false,
) {
  const results = message.content.filter(({ type }) => type === "tool_result");
  for (const result of results.map((block) => check(toolResult, block, "tool_result"))) {
    conversation.result(result.tool_use_id, textOf(result.content, warn), result.is_error);
  }
  const rest = message.content.filter(({ type }) => type !== "tool_result");
  if (rest.length === 0) return;
  conversation.prompt(message.role === "system" ? "system" : "user", textOf(rest, warn), { fromHarness });
}
