import { errorLines, head, tail } from "@rb/text";
import type { TranscriptMessage } from "@rb/types";

const CHARS_PER_THOUGHT = 400;
const SCANNED_RESULT_CHARS = 4000;
const ERROR_LINES = 3;
const CHARS_PER_ERROR = 200;

/** The last thoughts of the agent, oldest first. */
export function recentThoughts(messages: readonly TranscriptMessage[], count: number): string[] {
  const thoughts: string[] = [];
  for (let index = messages.length - 1; index >= 0 && thoughts.length < count; index--) {
    const message = messages[index];
    if (message?.role === "assistant")
      thoughts.unshift(head(message.text || (message.reasoning ?? ""), CHARS_PER_THOUGHT));
  }
  return thoughts;
}

/** What went wrong in the newest results. Current agents say little, so this is most of what a query has to go on. */
export function newestErrors(messages: readonly TranscriptMessage[]): string[] {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "assistant") + 1)
    .flatMap((message) => {
      if (message.role !== "tool") return [];
      const lines = errorLines(tail(message.text, SCANNED_RESULT_CHARS));
      return lines.length === 0 && message.isError ? [message.text] : lines;
    })
    .slice(-ERROR_LINES)
    .map((line) => head(line, CHARS_PER_ERROR));
}
