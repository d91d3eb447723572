// A bare conversation in a provider's own form: a list of messages, or an object with `messages`.
import { z } from "zod";
import { addAnthropicPrompt, anthropicMessage, anthropicReply } from "./anthropic-message.js";
import { addChatMessage, chatMessage } from "./chat-message.js";
import { Conversation } from "./conversation.js";
import { content, label, optional, textOf } from "./fields.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";

const envelope = z.object({
  id: optional(label),
  agent: optional(z.string()).catch(undefined),
  model: optional(z.string()),
  task: optional(label).catch(undefined),
  outcome: optional(z.string()),
  exit_status: optional(label),
  system: content,
  messages: z.array(z.unknown()),
});

export const isMessage = (value: unknown): boolean =>
  isObject(value) && typeof value.role === "string" && ("content" in value || "tool_calls" in value);

const ANTHROPIC_BLOCKS: unknown[] = ["tool_use", "tool_result", "thinking", "redacted_thinking"];

const isAnthropic = (message: unknown): boolean =>
  isObject(message) &&
  ((isObject(message.usage) && "input_tokens" in message.usage) ||
    (Array.isArray(message.content) &&
      message.content.some((part) => isObject(part) && ANTHROPIC_BLOCKS.includes(part.type))));

const wrapped = (value: unknown) => (Array.isArray(value) ? { messages: value } : value);

function addAnthropicMessage(
  conversation: Conversation,
  given: unknown,
  index: number,
  model: string | undefined,
  warn: Warn,
) {
  const message = check(anthropicMessage, given, "messages", index);
  if (message.role !== "assistant") addAnthropicPrompt(conversation, message, warn);
  else conversation.reply({ ...anthropicReply(message, warn), key: undefined, model: message.model ?? model });
}

export const messageList: DocumentFormat = {
  recognises(value) {
    const run = wrapped(value);
    return isObject(run) && Array.isArray(run.messages) && isMessage(run.messages[0]);
  },

  read(value, warn) {
    const run = check(envelope, wrapped(value));
    const model = run.model === "unknown" ? undefined : run.model;
    const hasChatOnlyFields = run.messages.some(
      (message) => isObject(message) && (message.tool_calls || message.role === "tool"),
    );
    const anthropic = !hasChatOnlyFields && (run.system.length > 0 || run.messages.some(isAnthropic));
    const conversation = new Conversation(warn);
    if (run.system.length > 0) conversation.prompt("system", textOf(run.system, warn));
    run.messages.forEach((message, index) => {
      if (anthropic) addAnthropicMessage(conversation, message, index, model, warn);
      else addChatMessage(conversation, check(chatMessage, message, "messages", index), warn, { model });
    });
    const providerFormat = anthropic ? "anthropic-messages" : "openai-chat";
    return [
      {
        id: run.id,
        format: run.id === undefined ? providerFormat : "runs",
        agent: run.agent === "unknown" ? undefined : run.agent,
        task: conversation.task,
        taskId: run.task,
        outcome: run.outcome,
        exitStatus: run.exit_status,
        calls: conversation.calls,
      },
    ];
  },
};
