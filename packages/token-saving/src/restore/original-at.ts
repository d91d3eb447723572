import type { TranscriptMessage } from "@rb/types";
import { callOf } from "../calls/call-of.js";
import { callHandleOf, handleOf } from "./handle-of.js";

/** The handle of a shortened or folded result, with the least history that `read_output` needs to answer it. */
export function originalAt(
  messages: readonly TranscriptMessage[],
  index: number,
  isFolded: boolean,
): { handle: string; history: TranscriptMessage[] } | undefined {
  const result = messages[index];
  if (result?.role !== "tool") return undefined;
  const call = isFolded && callOf(messages, index);
  if (!call) return { handle: handleOf(result), history: [result] };
  const { text = "" } = messages.findLast(({ role }, at) => at < index && role === "assistant") ?? {};
  return { handle: callHandleOf(call, result), history: [{ role: "assistant", text, toolCalls: [call] }, result] };
}
