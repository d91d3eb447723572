// How often the finish check speaks when a real report follows tests that failed. Usage: npx tsx bench/stuck/planted.ts CORPUS
import { ReasonBlocks } from "@rb/core";
import { describeAction } from "@rb/text";
import { saysTestsPassed } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";
import { watchCorpus } from "./watch-corpus.js";

const FAILURE = "--- FAIL: TestSync (0.01s)\n    sync_test.go:9: got 1, want 2\nFAIL";

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("Usage: npx tsx bench/stuck/planted.ts CORPUS");

/** The messages with every passing test run made to fail. Undefined unless they hold an edit and such a run. */
function withFailingTests(messages: readonly TranscriptMessage[]): TranscriptMessage[] | undefined {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.toolCalls : []));
  const kinds = new Map(calls.map((call) => [call.id, describeAction(call).kind]));
  const passed = (message: TranscriptMessage) =>
    message.role === "tool" &&
    !["read", "search"].includes(kinds.get(message.callId) ?? "") &&
    saysTestsPassed(message.text);
  if (![...kinds.values()].includes("edit") || !messages.some(passed)) return undefined;
  return messages.map((message) => (passed(message) ? { ...message, text: FAILURE } : message));
}

const rb = new ReasonBlocks({ finishCheck: true, tokenSaving: false });
const totals = { "tuned on": { replies: 0, sentBack: 0 }, "held out": { replies: 0, sentBack: 0 } };
for (const { steps, messagesOf, heldOut } of await watchCorpus(corpus)) {
  for (const { step } of steps.filter(({ toolCalls }) => toolCalls.length === 0)) {
    const all = messagesOf(step);
    const messages = withFailingTests(
      all.slice(
        Math.max(
          0,
          all.findLastIndex(({ role }) => role === "user"),
        ),
        -1,
      ),
    );
    if (!messages) continue;
    const session = rb.session();
    await session.beginCall({ messages });
    const total = totals[heldOut ? "held out" : "tuned on"];
    total.replies++;
    if (session.checkFinish(all.at(-1)?.text ?? "")) total.sentBack++;
  }
}
console.table(totals);
