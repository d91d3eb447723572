import { pace } from "@rb/types/internal";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import { outlineStep, type StepOutline } from "../runs/outline-step.js";
import { type RunSummary, summarise } from "../runs/read-run.js";
import type { Change, ChangeFeed } from "./change-feed.js";

/** New steps of a run or, with no `steps`, a change to the run itself. */
export interface LiveNews {
  readonly run: RunSummary;
  readonly steps?: readonly StepOutline[];
}

export interface Watcher {
  /** Steps are not read while no one would hear of them. */
  wantsSteps(): boolean;
  onNews(news: LiveNews): void;
  /** The watch is over, and events may have been missed. */
  onError(error: unknown): void;
}

const STEPS_AT_ONCE = 100;

/** A run's steps come in order, and then the run once. A run that has since been deleted gives nothing. */
async function tell(db: Queries, changes: readonly Change[], watcher: Watcher): Promise<void> {
  const byRun = new Map<number, number[]>();
  for (const [run, step] of changes) {
    const steps = byRun.get(run) ?? [];
    if (step !== undefined) steps.push(step);
    byRun.set(run, steps);
  }
  for (const ids of inBatches([...byRun.keys()])) {
    for (const row of await db.selectFrom("runs").selectAll().where("id", "in", ids).orderBy("id").execute()) {
      const run = summarise(row);
      const added = watcher.wantsSteps() ? (byRun.get(row.id) ?? []).sort((a, b) => a - b) : [];
      for (const steps of inBatches(added, STEPS_AT_ONCE)) {
        await pace();
        const reports = await db
          .selectFrom("steps")
          .select("report")
          .where("run", "=", row.id)
          .where("step", "in", steps)
          .orderBy("step")
          .execute();
        watcher.onNews({ run, steps: reports.map(({ report }) => outlineStep(report)) });
      }
      watcher.onNews({ run });
    }
  }
}

export const watchChanges = (db: Queries, feed: ChangeFeed, watcher: Watcher): Promise<() => void> =>
  feed.listen({ hear: (changes) => tell(db, changes, watcher), fail: (error) => watcher.onError(error) });
