import type { Action, DeclaredTools } from "@rb/text";
import type { AssistantMessage, ToolCall, ToolMessage, TranscriptMessage } from "@rb/types";
import { actionOf } from "../calls/action-of.js";

/** One call with its result. */
export interface Exchange {
  readonly call: ToolCall;
  readonly result: ToolMessage;
  readonly action: Action;
}

/** A reply with tool calls, and all its results. */
export interface Step {
  /** Its messages are those from `start` to before `end`. */
  readonly start: number;
  readonly end: number;
  readonly reply: AssistantMessage;
  readonly exchanges: readonly Exchange[];
}

const known = new WeakMap<ToolMessage, Exchange>();

/** The steps from message `from` on. A reply whose calls and results do not pair up is no step, so it is never folded. */
export function stepsOf(messages: readonly TranscriptMessage[], from: number, declared?: DeclaredTools): Step[] {
  const steps: Step[] = [];
  for (let start = from; start < messages.length; start++) {
    const reply = messages[start] as TranscriptMessage;
    if (reply.role !== "assistant" || reply.toolCalls.length === 0) continue;
    const waiting = new Map(reply.toolCalls.map((call) => [call.id, call]));
    const exchanges: Exchange[] = [];
    let end = start + 1;
    for (let result = messages[end]; result?.role === "tool"; result = messages[++end]) {
      const call = waiting.get(result.callId);
      waiting.delete(result.callId);
      if (!call) continue;
      const action = actionOf(call, declared);
      const { call: knownCall, action: knownAction } = known.get(result) ?? {};
      if (knownCall !== call || knownAction !== action) known.set(result, { call, result, action });
      exchanges.push(known.get(result) as Exchange);
    }
    if (exchanges.length === reply.toolCalls.length && exchanges.length === end - start - 1)
      steps.push({ start, end, reply, exchanges });
  }
  return steps;
}

export const indexesOf = ({ start, end }: Step): number[] =>
  Array.from({ length: end - start }, (_, nth) => start + nth);
