import type { AssistantMessage, Plan, TranscriptMessage } from "@rb/types";
import { parseArguments } from "@rb/types/internal";
import { editsOf } from "../edits.js";
import { objectsIn } from "../json/shapes.js";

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

/** Gateways and local servers carry a model's thinking in fields of their own. */
interface WithThinking extends ChatMessage {
  readonly reasoning_content?: unknown;
  readonly reasoning?: unknown;
  /** LiteLLM's. */
  readonly thinking_blocks?: unknown;
  /** OpenRouter's. */
  readonly reasoning_details?: unknown;
}

const signedBlocks = ({ thinking_blocks: blocks, reasoning_details: details }: WithThinking) =>
  [...objectsIn(blocks), ...objectsIn(details)].filter(({ signature, data }) => signature || data);

/** Whether a message holds signed thinking that may be Claude's. OpenRouter names the vendor, and LiteLLM does not. */
export const hasClaudeThinking = (message: ChatMessage): boolean =>
  signedBlocks(message).some(({ format }) => !/^(?:azure-)?(?:openai|google|xai)-/.test(String(format)));

function readContent({ content }: ChatMessage) {
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
  const texts = parts.filter(({ type }) => type === "text");
  const text = texts.map((part) => part.text ?? "").join("\n");
  return { text, texts, other: texts.length < parts.length && { hasOtherContent: true } };
}

export function viewChatReply(message: WithThinking): AssistantMessage {
  const { text, other } = readContent(message);
  const reasoning = message.reasoning_content || message.reasoning;
  return {
    role: "assistant",
    text,
    toolCalls: (message.tool_calls ?? []).map(({ id, function: fn, custom }) => ({
      id,
      name: (fn ?? custom)?.name ?? "",
      input: fn ? parseArguments(fn.arguments) : custom?.input,
    })),
    ...(typeof reasoning === "string" && reasoning && { reasoning }),
    ...(signedBlocks(message).length > 0 && { hasSignedThinking: true }),
    ...other,
  };
}

/** One chat message is one transcript message, so a plan's indexes are those of the list. */
export function viewChatMessage(message: ChatMessage): TranscriptMessage {
  const { role, tool_call_id: callId = "" } = message;
  if (role === "assistant") return viewChatReply(message);
  const { text, texts, other } = readContent(message);
  if (role !== "tool") return { role: role === "system" || role === "developer" ? "system" : "user", text };
  // Joining text parts would lose whatever else a later one carries, such as a cache mark.
  return { role, callId, text, locked: texts.slice(1).some((part) => Object.keys(part).length > 2), ...other };
}

/** A copy of a message with new text. Images and other parts stay. */
function withText<Message extends ChatMessage>(message: Message, text: string): Message {
  const { content } = message;
  if (typeof content === "string" || !content) return { ...message, content: text };
  const first = content.findIndex(({ type }) => type === "text");
  if (first < 0) return { ...message, content: [...content, { type: "text", text }] };
  return {
    ...message,
    content: content.flatMap((part, index) => (index === first ? { ...part, text } : part.type === "text" ? [] : part)),
  };
}

function withoutThinking<Message extends WithThinking>(message: Message): Message[] {
  const { thinking_blocks: _blocks, reasoning_details: _details, ...rest } = message;
  return message.content?.length || message.tool_calls?.length ? [rest as Message] : [];
}

function withSuffix<Message extends ChatMessage>(message: Message, text: string): Message {
  const { content } = message;
  if (typeof content === "string" || !content)
    return { ...message, content: [content, text].filter(Boolean).join("\n\n") };
  return { ...message, content: [...content, { type: "text", text }] };
}

/** A list of chat messages after a plan. Those that the plan does not name stay the caller's own objects. */
export function applyToChatMessages<Message extends ChatMessage>(
  messages: readonly Message[],
  plan: Plan,
): (Message | { role: "user" | "system"; content: string })[] {
  const edits = editsOf(plan);
  const { systemSuffix: suffix } = plan;
  const firstTurn = messages.findIndex(({ role }) => role !== "system" && role !== "developer");
  const lastSystem = (firstTurn < 0 ? messages.length : firstTurn) - 1;
  const sent = messages.flatMap((own, index) => {
    if (edits.leftOut.has(index)) return [];
    const [text, note] = [edits.results.get(index), edits.notes.get(index)];
    let message = text === undefined ? own : withText(own, text);
    if (suffix && index === lastSystem) message = withSuffix(message, suffix);
    const kept = edits.withoutThinking.has(index) ? withoutThinking(message) : [message];
    return note === undefined ? kept : [...kept, { role: "user" as const, content: note }];
  });
  return suffix && lastSystem < 0 ? [{ role: "system", content: suffix }, ...sent] : sent;
}
