import type { TranscriptMessage } from "@rb/types";
import { parseArguments } from "@rb/types/internal";

interface ChatToolCall {
  readonly id: string;
  readonly function?: { readonly name: string; readonly arguments: string };
  readonly custom?: { readonly name: string; readonly input: string };
}

/** A message in OpenAI's chat format. Other fields pass through untouched. */
export interface ChatMessage {
  readonly role: string;
  readonly content?: string | readonly { readonly type: string; readonly text?: string }[] | null;
  readonly tool_calls?: readonly ChatToolCall[] | null;
  readonly tool_call_id?: string;
}

export function viewMessage({
  role,
  content,
  tool_calls: calls,
  tool_call_id: callId = "",
}: ChatMessage): TranscriptMessage {
  const parts = typeof content === "string" ? [] : (content ?? []).filter(({ type }) => type === "text");
  const text = typeof content === "string" ? content : parts.map((part) => part.text ?? "").join("\n");
  if (role === "assistant") {
    const toolCalls = (calls ?? []).map(({ id, function: fn, custom }) => ({
      id,
      name: (fn ?? custom)?.name ?? "",
      input: fn ? parseArguments(fn.arguments) : custom?.input,
    }));
    return { role, text, toolCalls };
  }
  // Joining text parts would lose whatever else a later one carries, such as a cache mark.
  if (role === "tool")
    return { role, callId, text, locked: parts.slice(1).some((part) => Object.keys(part).length > 2) };
  return { role: role === "system" || role === "developer" ? "system" : "user", text };
}

/** A copy of a tool message with new text. Images and other parts stay. */
export function withText<Message extends ChatMessage>(message: Message, text: string): Message {
  const { content } = message;
  if (typeof content === "string" || !content) return { ...message, content: text };
  const first = content.findIndex(({ type }) => type === "text");
  return {
    ...message,
    content: content.flatMap((part, index) => (index === first ? { ...part, text } : part.type === "text" ? [] : part)),
  };
}

/** Gateways carry Claude's thinking in a field of their own: LiteLLM's is the first, and OpenRouter's the second. */
export function isSigned(message: ChatMessage): boolean {
  const { thinking_blocks, reasoning_details } = Object(message);
  return [thinking_blocks, reasoning_details].flat().some((block) => block?.signature || block?.data);
}
