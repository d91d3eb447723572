import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { editsOf, replaceTextParts } from "@rb/providers/internal";
import type { CacheTtl, Plan } from "@rb/types";
import { blocksOf, inView, isThinking } from "./view-message.js";

export interface PlannedMessages {
  readonly messages: BaseMessage[];
  /** The messages to mark for the cache. `system` stands for the system prompt, which LangChain rebuilds on the way. */
  readonly marks: ReadonlyMap<BaseMessage | "system", CacheTtl>;
}

/** The messages to send. Those that the plan does not name are the caller's own objects. */
export function applyPlan(own: readonly BaseMessage[], plan: Plan): PlannedMessages {
  const { results, notes, marks: ttls, leftOut, withoutThinking } = editsOf(plan);
  const marks = new Map<BaseMessage | "system", CacheTtl>();
  const viewed = inView(own);
  let index = -1;
  const messages = own.flatMap((message, position) => {
    if (!viewed[position]) return message;
    index++;
    if (leftOut.has(index)) return [];
    if (withoutThinking.has(index) && AIMessage.isInstance(message)) return lessThinking(message);
    const [text, note, ttl] = [results.get(index), notes.get(index), ttls.get(index)];
    const sent = text !== undefined && ToolMessage.isInstance(message) ? withText(message, text) : message;
    const added = note === undefined ? undefined : new HumanMessage(note);
    if (ttl) marks.set(added ?? (index === 0 && message.type === "system" ? "system" : sent), ttl);
    return added ? [sent, added] : sent;
  });
  return { messages: plan.systemSuffix ? withSuffix(messages, plan.systemSuffix) : messages, marks };
}

export const fieldsOf = ({ id, name, additional_kwargs, response_metadata }: BaseMessage) => ({
  id,
  name,
  additional_kwargs,
  response_metadata,
});

function withText(result: ToolMessage, text: string): ToolMessage {
  const { tool_call_id, status, artifact, metadata } = result;
  const content = replaceTextParts(result.content, text);
  return new ToolMessage({ ...fieldsOf(result), tool_call_id, status, artifact, metadata, content });
}

/** A reply that was only thinking goes whole. */
function lessThinking(reply: AIMessage): AIMessage | [] {
  if (typeof reply.content === "string") return reply;
  const blocks = blocksOf(reply);
  const content = reply.content.filter((_, index) => !isThinking(blocks[index] ?? {}));
  const { tool_calls, invalid_tool_calls, usage_metadata } = reply;
  if (content.length === 0 && !tool_calls?.length) return [];
  return new AIMessage({ ...fieldsOf(reply), content, tool_calls, invalid_tool_calls, usage_metadata });
}

function withSuffix(messages: BaseMessage[], text: string): BaseMessage[] {
  const [first] = messages;
  if (first?.type !== "system") return [new SystemMessage(text), ...messages];
  const content =
    typeof first.content === "string" ? `${first.content}\n\n${text}` : [...first.content, { type: "text", text }];
  return messages.with(0, new SystemMessage({ ...fieldsOf(first), content }));
}
