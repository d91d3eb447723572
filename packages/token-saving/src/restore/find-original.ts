import { openEnvelope } from "@rb/text/internal";
import type { AssistantMessage, ToolCall, ToolMessage, TranscriptMessage } from "@rb/types";
import { callOf } from "../calls/call-of.js";
import { callHandleOf, handleOf } from "./handle-of.js";
import { showView, VIEW_NAMES, type ViewName } from "./views.js";

const HANDLE = new RegExp(`([0-9a-f]{8})(?:-(${VIEW_NAMES.join("|")}))?`);

/** What a handle stands for. */
export interface Original {
  readonly whole: string;
  /** The text whose lines `from`, `to` and `match` choose among, and the number of its first line. */
  readonly text: string;
  readonly firstLine: number;
}

export function findOriginal(handle: string, messages: readonly TranscriptMessage[]): Original | undefined {
  const [, wanted, view] = HANDLE.exec(handle.toLowerCase()) ?? [];
  for (let index = messages.length - 1; index >= 0 && wanted; index--) {
    const result = messages[index] as TranscriptMessage;
    if (result.role !== "tool") continue;
    if (handleOf(result) === wanted) {
      const lines = linesOf(result, view as ViewName | undefined);
      return { ...lines, whole: lines.text };
    }
    const call = callOf(messages, index);
    if (call && callHandleOf(call, result) === wanted) {
      const reply = messages.findLast((message, at) => at < index && message.role === "assistant");
      return { ...linesOf(result, "file"), whole: wholeCall(reply as AssistantMessage, call, result) };
    }
  }
  return undefined;
}

function linesOf({ text }: ToolMessage, view: ViewName | undefined): Omit<Original, "whole"> {
  return (view && showView(view, openEnvelope(text))) ?? { text, firstLine: 1 };
}

function wholeCall(reply: AssistantMessage, { name, input }: ToolCall, result: ToolMessage): string {
  const said = reply.text ? `You said:\n${reply.text}\n\n` : "";
  const written = typeof input === "string" ? input : JSON.stringify(input ?? {});
  return `${said}You called ${name} with:\n${written}\n\nIts result at that time:\n${result.text}`;
}
