// LangChain's messages, as its JavaScript and Python libraries write them.
import { anthropicFormat, usageFromTotals } from "@rb/providers";
import type { Usage } from "@rb/types";
import { z } from "zod";
import type { Conversation } from "./conversation.js";
import { content, label, optional, recorded, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";
import { messagesIn, openMessageList } from "./message-envelope.js";

const text = optional(z.string());
const call = z.object({ id: optional(label), name: text, args: z.unknown().optional() });

const fields = z.object({
  id: text.catch(undefined),
  role: text,
  content,
  tool_calls: optional(z.array(call)),
  invalid_tool_calls: optional(z.array(call)),
  tool_call_id: optional(label),
  status: text,
  additional_kwargs: optional(z.object({ reasoning_content: text.catch(undefined) })),
  response_metadata: optional(
    z.object({ model: text, model_name: text, created_at: time, usage: z.unknown().optional() }),
  ),
  usage_metadata: optional(
    z.object({
      input_tokens: tokens,
      output_tokens: tokens,
      input_token_details: optional(
        z.object({
          cache_read: tokens,
          cache_creation: tokens,
          ephemeral_5m_input_tokens: tokens,
          ephemeral_1h_input_tokens: tokens,
        }),
      ),
    }),
  ),
});
type Fields = z.output<typeof fields>;

const KIND = /^(human|ai|system|tool|function|chat|generic|remove)(?:Message(?:Chunk)?)?$/i;
/** Blocks that repeat `tool_calls`, or belong to the provider's own tools. */
const TOOL_BLOCK = /tool_(use|call|result)|function_call|functionCall|_call$|input_json_delta/;
const THOUGHT_BLOCK = /thinking|reasoning/;
/** A shorter id is somebody's own numbering, which another run may share. */
const MIN_UNIQUE_ID_CHARS = 20;

/** A message's kind and fields, from `JSON.stringify` or `dumpd`, from a message history's store, or as plain fields. */
function unwrap(value: unknown): { kind: string; given: unknown } | undefined {
  if (!isObject(value)) return undefined;
  const isSerialised = value.type === "constructor" && Array.isArray(value.id);
  const kind = KIND.exec(String(isSerialised ? (value.id as unknown[]).at(-1) : value.type))?.[1]?.toLowerCase();
  const given = isSerialised ? value.kwargs : (value.data ?? value);
  return kind && isObject(given) && ("content" in given || isSerialised) ? { kind, given } : undefined;
}

/** Claude Code's log has lines of the type `system` too. */
export const isLangChainMessage = (value: unknown): boolean =>
  unwrap(value) !== undefined && !["sessionId", "session_id", "uuid"].some((name) => name in (value as object));

function usageOf({ usage_metadata: counts, response_metadata: response }: Fields): Usage | undefined {
  // Only Anthropic's own counts tell of fast mode and advisors.
  const own = isObject(response?.usage) && "cache_read_input_tokens" in response.usage ? response.usage : undefined;
  const anthropic = recorded(anthropicFormat.readUsage(own));
  // Some versions leave the cache out of their own total. A streamed reply keeps only part of Anthropic's counts.
  if (!counts || (anthropic && own?.input_tokens !== undefined && own.output_tokens === counts.output_tokens))
    return anthropic;
  const cache = counts.input_token_details;
  const cacheWrite1h = cache?.ephemeral_1h_input_tokens || anthropic?.cacheWrite1h;
  const usage = usageFromTotals({
    input: counts.input_tokens,
    output: counts.output_tokens,
    cacheRead: cache?.cache_read,
    cacheWrite: cache && (cache.cache_creation || cache.ephemeral_5m_input_tokens + cache.ephemeral_1h_input_tokens),
    cacheWrite1h,
  });
  return recorded({ ...anthropic, ...usage });
}

function addReply(conversation: Conversation, message: Fields, model: string | undefined, warn: Warn): void {
  const { id = "", response_metadata: response } = message;
  const blocks = message.content.filter(({ type = "" }) => !TOOL_BLOCK.test(type));
  const thoughts = blocks.filter(({ type = "" }) => THOUGHT_BLOCK.test(type));
  const thought = thoughts.flatMap(({ thinking, reasoning }) => thinking ?? reasoning ?? []).join("\n");
  conversation.reply({
    id: id.length >= MIN_UNIQUE_ID_CHARS ? `langchain ${id}` : undefined,
    text: textOf(
      blocks.filter((block) => !thoughts.includes(block)),
      warn,
    ),
    reasoning: thought || message.additional_kwargs?.reasoning_content,
    signed: thoughts.some((block) => block.signature || block.data || block.encrypted_content),
    toolCalls: [...(message.tool_calls ?? []), ...(message.invalid_tool_calls ?? [])].map((each, index) =>
      toolCall(each.id ?? `call_${conversation.length}_${index}`, each.name ?? "", each.args),
    ),
    model: response?.model_name ?? response?.model ?? model,
    usage: usageOf(message),
    time: response?.created_at,
  });
}

const anyMessage = z.unknown().transform((value, context) => {
  const message = unwrap(value);
  if (!message) context.addIssue({ code: "custom", message: "expected a LangChain message" });
  return message ?? z.NEVER;
});

export const langChain: DocumentFormat = {
  recognises: (value) => isLangChainMessage(messagesIn(value)[0]),

  read(value, warn) {
    const { conversation, messages, model, finish } = openMessageList(value, warn);
    messages.forEach((each, index) => {
      const { kind, given } = check(anyMessage, each, "messages", index);
      const message = check(fields, given, "messages", index);
      const [firstUnanswered = ""] = conversation.unanswered;
      const role = kind === "chat" || kind === "generic" ? message.role : kind;
      if (role === "ai" || role === "assistant") addReply(conversation, message, model, warn);
      else if (role === "tool" || role === "function") {
        const said = textOf(message.content, warn);
        conversation.result(message.tool_call_id ?? firstUnanswered, said, message.status === "error");
      } else if (role !== "remove") {
        conversation.prompt(
          role === "system" || role === "developer" ? "system" : "user",
          textOf(message.content, warn),
        );
      }
    });
    return [finish("langchain")];
  },
};
