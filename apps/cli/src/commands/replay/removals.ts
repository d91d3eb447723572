import type { RecordedMessage, RecordedReply, ReplayedCall } from "@rb/replay";
import { count, counted } from "../../terminal/figures.js";
import { labelled, type Removals } from "../../terminal/step-formatter.js";

const MAX_MARKERS = 3;

const linesOf = (text: string) => text.split(/\r\n?|\n/).filter((line) => line.trim());

const textOfResult = (messages: readonly RecordedMessage[], callId: string) =>
  messages.findLast((message) => message.role === "tool" && message.callId === callId)?.text ?? "";

function describeCut(original: string, sent: string): string[] {
  const [before, after] = [linesOf(original), linesOf(sent)];
  const [had, kept] = [new Set(before), new Set(after)];
  const removed = before.filter((line) => !kept.has(line));
  const markers = after.filter((line) => !had.has(line));
  // A line that was only cut short is no marker.
  const said = markers.filter((line) => !removed.some((whole) => whole.includes(line))).slice(0, MAX_MARKERS);
  const what =
    removed.length === 0
      ? "only repeated or blank lines"
      : `${count(removed.length)} of ${counted(before.length, "line")}, from: ${removed[0]}`;
  return [labelled("removed", what), ...said.map((line, index) => labelled(index === 0 ? "instead" : "", line))];
}

function describeFold(gone: readonly RecordedReply[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of gone.flatMap(({ toolCalls }) => toolCalls)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const tools = [...uses].sort(([, a], [, b]) => b - a).map(([name, times]) => `${name} (${count(times)})`);
  return tools.length > 0 ? [labelled("removed", `the calls and results of ${tools.join(", ")}`)] : [];
}

/** Says what a call's request lost, by comparing it with the recording and with the request before. */
export function removalsOf({ recorded, sent }: ReplayedCall, previous: ReplayedCall | undefined): Removals {
  return {
    ofResult: (callId) =>
      describeCut(textOfResult(recorded.history.slice(0, recorded.length), callId), textOfResult(sent(), callId)),
    ofFold() {
      const replies = (messages: readonly RecordedMessage[]) => messages.filter((each) => each.role === "assistant");
      const kept = new Set(replies(sent()).map(({ toolCalls }) => toolCalls));
      return describeFold(replies(previous?.sent() ?? []).filter(({ toolCalls }) => !kept.has(toolCalls)));
    },
  };
}

export function describeRestore({ expectedRestores }: ReplayedCall): string[] {
  if (expectedRestores === 0) return [];
  const why =
    expectedRestores === 1
      ? "expected: this reply uses text that rb had removed"
      : "possible: the agent had asked to read what rb cut";
  return [labelled("restore", why)];
}
