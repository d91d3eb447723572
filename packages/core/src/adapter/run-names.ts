import { hashText } from "@rb/text/internal";
import type { AssistantMessage, ToolCall, TranscriptMessage } from "@rb/types";
import { taskIn } from "../session/task-in.js";

// Requests carry no run id, so a run is known by the replies in its history.

/** Short ids, such as `call_0`, are counters that every conversation repeats. So are those made of the tool's name. */
const isUnique = ({ id, name }: ToolCall): boolean => id.length >= 16 && !id.includes(name);

/** A framework joins and trims a reply's text in its own way, so white space does not count. */
export function replyKey({ text, toolCalls }: AssistantMessage, asked: TranscriptMessage | undefined): string {
  const [call] = toolCalls;
  return call && isUnique(call) ? call.id : hashText(`${asked?.text}\0${call?.id}\0${text.replace(/\s+/g, "")}`);
}

/** Names a request that got no reply, so that its retry finds the same run. */
export const requestKey = (messages: readonly TranscriptMessage[]): string =>
  hashText(`${messages.length}\0${messages.at(-1)?.text}`);

/** Many conversations say "continue" and hear "Done.", so a reply with no id of its own is named with the first request. */
export function replyName(reply: AssistantMessage, history: readonly TranscriptMessage[], index: number): string {
  const key = replyKey(reply, history[index - 1]);
  return key === reply.toolCalls[0]?.id ? key : hashText(`${taskIn(history)}\0${key}`);
}

/** The names of a history's last `count` replies, the newest first. */
export function replyNames(messages: readonly TranscriptMessage[], count: number): string[] {
  const names: string[] = [];
  for (let index = messages.length - 1; index >= 0 && names.length < count; index--) {
    const message = messages[index];
    if (message?.role === "assistant") names.push(replyName(message, messages, index));
  }
  return names;
}
