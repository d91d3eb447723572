// A bare conversation in a provider's own form: a list of messages, or an object with `messages`.
import { addAnthropicPrompt, anthropicMessage, anthropicReply } from "./anthropic-message.js";
import { addChatMessage, chatMessage } from "./chat-message.js";
import type { Conversation } from "./conversation.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";
import { messagesIn, openMessageList } from "./message-envelope.js";

export const isMessage = (value: unknown): boolean =>
  isObject(value) && typeof value.role === "string" && ("content" in value || "tool_calls" in value);

const ANTHROPIC_BLOCKS: unknown[] = ["tool_use", "tool_result", "thinking", "redacted_thinking"];

const isAnthropic = (message: unknown): boolean =>
  isObject(message) &&
  ((isObject(message.usage) && "input_tokens" in message.usage) ||
    (Array.isArray(message.content) &&
      message.content.some((part) => isObject(part) && ANTHROPIC_BLOCKS.includes(part.type))));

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
  recognises: (value) => isMessage(messagesIn(value)[0]),

  read(value, warn) {
    const run = openMessageList(value, warn);
    const { conversation, messages, model } = run;
    const hasChatOnlyFields = messages.some(
      (message) => isObject(message) && (message.tool_calls || message.role === "tool"),
    );
    const anthropic = !hasChatOnlyFields && (conversation.length > 0 || messages.some(isAnthropic));
    messages.forEach((message, index) => {
      if (anthropic) addAnthropicMessage(conversation, message, index, model, warn);
      else addChatMessage(conversation, check(chatMessage, message, "messages", index), warn, { model });
    });
    const providerFormat = anthropic ? "anthropic-messages" : "openai-chat";
    return [run.finish(run.id === undefined ? providerFormat : "runs")];
  },
};
