import type { Queries } from "../database/dialect.js";
import { outlineStep, type StepOutline } from "../runs/outline-step.js";
import { type RunSummary, summarise } from "../runs/read-run.js";
import type { Change, ChangeFeed } from "./change-feed.js";

/** A new step of a run or, with no `step`, a change to the run itself. */
export interface LiveEvent {
  readonly run: RunSummary;
  readonly step?: StepOutline;
}

export interface Watcher {
  onEvents(events: readonly LiveEvent[]): void;
  /** The watch is over, and events may have been missed. */
  onError(error: unknown): void;
}

/** A run's steps come in order, and then the run once. A run that has since been deleted gives nothing. */
async function eventsOf(db: Queries, changes: readonly Change[]): Promise<LiveEvent[]> {
  const byRun = new Map<number, number[]>();
  for (const [run, step] of changes) {
    const steps = byRun.get(run) ?? [];
    if (step !== undefined) steps.push(step);
    byRun.set(run, steps);
  }
  const events: LiveEvent[] = [];
  for (const [id, steps] of byRun) {
    const row = await db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) continue;
    const run = summarise(row);
    const reports =
      steps.length > 0
        ? await db
            .selectFrom("steps")
            .select("report")
            .where("run", "=", id)
            .where("step", "in", steps)
            .orderBy("step")
            .execute()
        : [];
    events.push(...reports.map(({ report }) => ({ run, step: outlineStep(report) })), { run });
  }
  return events;
}

export const watchChanges = (db: Queries, feed: ChangeFeed, watcher: Watcher): Promise<() => void> =>
  feed.listen({
    hear: async (changes) => watcher.onEvents(await eventsOf(db, changes)),
    fail: (error) => watcher.onError(error),
  });
