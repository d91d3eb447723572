import { ReasonBlocks, type StepLogEntry } from "@rb/core";
import { readRuns } from "@rb/replay";
import type { TranscriptMessage } from "@rb/types";

/** The rules were tuned on these sources and on Codex's runs in git-sync. The others are held out. */
const TUNED_ON =
  /^(?:entireio\/cli|mini-deepseek|sweagent-openrouter|repairagent-study|claude-code-opus|harbor-index)\//;

export interface WatchedRun {
  readonly id: string;
  readonly source: string;
  readonly outcome: string | undefined;
  readonly heldOut: boolean;
  readonly steps: readonly StepLogEntry[];
  /** The request of a call, and then its reply. */
  messagesOf(call: number): TranscriptMessage[];
}

/** Every recorded run under `corpus`, through a session with the default monitors and the finish check. */
export async function watchCorpus(corpus: string): Promise<WatchedRun[]> {
  const rb = new ReasonBlocks({
    onError(error) {
      console.error(error);
      process.exitCode = 1;
    },
  });
  const runs: WatchedRun[] = [];
  for await (const { id, outcome, calls } of readRuns(corpus)) {
    const session = rb.session({ tokenSaving: false, finishCheck: true });
    for (const { history, length, reply } of calls)
      session.endCall(await session.beginCall({ messages: history.slice(0, length) }), { reply });
    const isCodex = calls.some(({ model }) => /gpt|codex/.test(model ?? ""));
    runs.push({
      id,
      source: id.split("/")[0] ?? id,
      outcome,
      heldOut: !TUNED_ON.test(id) && !(id.startsWith("entireio/git-sync/") && isCodex),
      steps: session.stepLog,
      messagesOf: (index) =>
        calls.slice(index, index + 1).flatMap(({ history, length, reply }) => [...history.slice(0, length), reply]),
    });
  }
  return runs;
}
