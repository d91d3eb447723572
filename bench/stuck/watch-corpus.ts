import { ReasonBlocks, type StepLogEntry } from "@rb/core";
import { readRuns } from "@rb/replay";

export interface WatchedRun {
  readonly id: string;
  readonly outcome: string | undefined;
  readonly steps: readonly StepLogEntry[];
}

/** Every recorded run under `corpus`, through a session with the default monitors. */
export async function watchCorpus(corpus: string): Promise<WatchedRun[]> {
  const rb = new ReasonBlocks({
    onError(error) {
      console.error(error);
      process.exitCode = 1;
    },
  });
  const runs: WatchedRun[] = [];
  for await (const { id, outcome, calls } of readRuns(corpus)) {
    const session = rb.session({ tokenSaving: false });
    for (const { history, length, reply } of calls)
      session.endCall(await session.beginCall({ messages: history.slice(0, length) }), { reply });
    runs.push({ id, outcome, steps: session.stepLog });
  }
  return runs;
}
