import type { ToolCall, TranscriptMessage } from "@rb/types";

/** The call that the result at `index` answers. Only the latest reply is searched, because some agents reuse ids. */
export function callOf(messages: readonly TranscriptMessage[], index: number): ToolCall | undefined {
  const result = messages[index];
  for (let at = index - 1; at >= 0 && result?.role === "tool"; at--) {
    const message = messages[at];
    if (message?.role === "assistant") return message.toolCalls.find(({ id }) => id === result.callId);
  }
  return undefined;
}
