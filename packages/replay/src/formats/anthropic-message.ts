// The Anthropic message, which Claude Code's log also holds.
import { anthropicFormat } from "@rb/providers";
import { z } from "zod";
import type { Conversation, ReplyPiece } from "./conversation.js";
import { content, optional, type Part, textOf, time, toolCall, usageIn } from "./fields.js";
import { check, type Warn } from "./format.js";

export const anthropicUsage = usageIn(anthropicFormat, "input_tokens", "output_tokens");

export const anthropicMessage = z.object({
  role: z.enum(["system", "user", "assistant"]),
  content,
  id: optional(z.string()),
  model: optional(z.string()),
  usage: optional(anthropicUsage),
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
const isCompaction = ({ type }: Part) => type === "compaction";
/** The provider runs these tools inside one model call, so they are no step of the agent's. */
const isServerTool = ({ type = "" }: Part) => /_tool_(use|result)$/.test(type);

export function anthropicReply(message: AnthropicMessage, warn: Warn): ReplyPiece {
  const thoughts = message.content.filter(isThinking).map((block) => check(thinking, block, "thinking"));
  const uses = message.content.filter(({ type }) => type === "tool_use");
  const rest = message.content.filter(
    (part) => part.type !== "tool_use" && !isThinking(part) && !isServerTool(part) && !isCompaction(part),
  );
  return {
    key: message.id,
    text: textOf(rest, warn),
    reasoning: thoughts.flatMap((block) => block.thinking || []).join("\n"),
    compacts: message.content.some(isCompaction),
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
