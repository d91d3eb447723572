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

/** Most calls weigh the same steps again, and what is known of an exchange is kept by its identity. */
const known = new WeakMap<AssistantMessage, { declared: DeclaredTools | undefined; exchanges: readonly Exchange[] }>();

/** The steps from message `from` on. A reply whose calls and results do not pair up is no step, so it is never folded. */
export function stepsOf(messages: readonly TranscriptMessage[], from: number, declared?: DeclaredTools): Step[] {
  const steps: Step[] = [];
  for (let start = from; start < messages.length; start++) {
    const reply = messages[start] as TranscriptMessage;
    if (reply.role !== "assistant" || reply.toolCalls.length === 0) continue;
    const end = start + 1 + reply.toolCalls.length;
    if (messages[end]?.role === "tool") continue;
    const before = known.get(reply);
    const isSame =
      before?.declared === declared &&
      before?.exchanges.every(({ result }, nth) => result === messages[start + 1 + nth]);
    const exchanges = isSame ? before?.exchanges : pairUp(reply, messages.slice(start + 1, end), declared);
    if (!exchanges) continue;
    if (!isSame) known.set(reply, { declared, exchanges });
    steps.push({ start, end, reply, exchanges });
  }
  return steps;
}

/** Undefined unless `results` answer each of the reply's calls once. */
function pairUp({ toolCalls }: AssistantMessage, results: readonly TranscriptMessage[], declared?: DeclaredTools) {
  const waiting = new Map(toolCalls.map((call) => [call.id, call]));
  const exchanges: Exchange[] = [];
  for (const result of results) {
    const call = result.role === "tool" && waiting.get(result.callId);
    if (!call) return undefined;
    waiting.delete(call.id);
    exchanges.push({ call, result, action: actionOf(call, declared) });
  }
  return exchanges.length === toolCalls.length ? exchanges : undefined;
}

export const indexesOf = ({ start, end }: Step): number[] =>
  Array.from({ length: end - start }, (_, nth) => start + nth);
