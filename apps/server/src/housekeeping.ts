import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "./server-options.js";

const DISTILL_EVERY_MS = 2000;
const PRUNE_EVERY_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** Distils what a crashed process left, and prunes old runs. Gives a way to stop. */
export function startHousekeeping({ store, retentionDays, onError }: Settings): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;

  async function repeat(everyMs: number, chore: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      await chore().catch(onError);
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  }

  const chores = [repeat(DISTILL_EVERY_MS, () => store.distill())];
  if (retentionDays)
    chores.push(repeat(PRUNE_EVERY_MS, () => store.pruneRuns(Date.now() - retentionDays * DAY_MS, { signal })));
  return async () => {
    stop.abort();
    await Promise.all(chores);
  };
}
