import { type ChatMessage, viewChatMessage } from "@rb/providers";
import { hashText } from "@rb/text/internal";
import { RbError, type TranscriptMessage } from "@rb/types";

/** A history as rb sees it, with the key by which a `ChatState` names each message. */
export interface ChatHistory {
  readonly messages: readonly TranscriptMessage[];
  readonly keys: readonly string[];
}

const views = new WeakMap<ChatMessage, { content: unknown; view: TranscriptMessage; key: string }>();

export function viewHistory(history: readonly ChatMessage[]): ChatHistory {
  if (!Array.isArray(history)) throw new RbError("Expected an array of chat messages.");
  const counts = new Map<string, number>();
  const keys: string[] = [];
  const messages = history.map((message: ChatMessage, index) => {
    const content = message?.content ?? "";
    if (typeof message?.role !== "string" || !(typeof content === "string" || Array.isArray(content))) {
      throw new RbError(
        `Message ${index} is not a chat message: it needs a role, and content that is text or a list of parts.`,
      );
    }
    let known = views.get(message);
    if (known?.content !== content) {
      const view = viewChatMessage(message);
      known = { content, view, key: keyOf(view) };
      views.set(message, known);
    }
    // Some agents reuse call ids, and get the same result again.
    counts.set(known.key, (counts.get(known.key) ?? 0) + 1);
    keys.push(`${known.key}.${counts.get(known.key)}`);
    return known.view;
  });
  return { messages, keys };
}

/** Stored states hold these keys, so the fields and their order can never change. */
function keyOf(message: TranscriptMessage): string {
  const { role, text } = message;
  if (message.role === "tool")
    return hashText(JSON.stringify({ role, callId: message.callId, text, locked: message.locked ?? false }));
  return hashText(
    JSON.stringify({ role, text, ...(message.role === "assistant" && { toolCalls: message.toolCalls }) }),
  );
}
