import { type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { replaceTextParts } from "@rb/core/internal";
import type { CacheTtl, Plan } from "@rb/types";
import { inView } from "./view-message.js";

export interface PlannedMessages {
  readonly messages: BaseMessage[];
  /** The messages to mark for the cache. `system` stands for the system prompt, which LangChain rebuilds on the way. */
  readonly marks: ReadonlyMap<BaseMessage | "system", CacheTtl>;
}

/** The messages to send. Those that the plan does not name are the caller's own objects. */
export function applyPlan(own: readonly BaseMessage[], plan: Plan): PlannedMessages {
  const results = new Map(plan.results.map(({ index, text }) => [index, text]));
  const notes = new Map(plan.notes.map(({ after, text }) => [after, text]));
  const ttls = new Map(plan.cacheMarks.map(({ at, ttl }) => [at, ttl]));
  const marks = new Map<BaseMessage | "system", CacheTtl>();
  const viewed = inView(own);
  let index = -1;
  const messages = own.flatMap((message, position) => {
    if (!viewed[position]) return message;
    index++;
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

function withSuffix(messages: BaseMessage[], text: string): BaseMessage[] {
  const [first] = messages;
  if (first?.type !== "system") return [new SystemMessage(text), ...messages];
  const content =
    typeof first.content === "string" ? `${first.content}\n\n${text}` : [...first.content, { type: "text", text }];
  return messages.with(0, new SystemMessage({ ...fieldsOf(first), content }));
}
