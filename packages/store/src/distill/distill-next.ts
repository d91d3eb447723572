import type { Queries } from "../database/dialect.js";
import { type Lesson, saveLessons } from "../patterns/save-lessons.js";
import { readSteps, type StoredStep } from "../runs/read-steps.js";

export interface Distiller {
  /** How long a claimed run is left to its claimant. If that process dies, another takes over after this time. */
  readonly leaseMs: number;
  /** `from` is the first step that has not been distilled: a conversation may go on after it has finished. */
  distill(run: { task: string | null; steps: readonly StoredStep[]; from: number }): Promise<Lesson[]>;
}

/** Distils one run that is due, and says whether there was one. No lock is held meanwhile, and only one result counts. */
export async function distillNext(db: Queries, distiller: Distiller): Promise<boolean> {
  const due = (queries: Queries) =>
    queries.selectFrom("runs").selectAll().where("distill_at", "<=", Date.now()).orderBy("distill_at").limit(1);
  // An idle poll must not take the write lock.
  if (!(await due(db).executeTakeFirst())) return false;
  const lease = Date.now() + distiller.leaseMs;
  const run = await db.transaction().execute(async (trx) => {
    const claimed = await due(trx).forUpdate().skipLocked().executeTakeFirst();
    if (claimed) await trx.updateTable("runs").set({ distill_at: lease }).where("id", "=", claimed.id).execute();
    return claimed;
  });
  if (!run) return false;

  const steps = await readSteps(db, run.id);
  const end = (steps.at(-1)?.step ?? -1) + 1;
  const lessons =
    end > run.distilled_to ? await distiller.distill({ task: run.task, steps, from: run.distilled_to }) : [];
  await db.transaction().execute(async (trx) => {
    const now = await trx.selectFrom("runs").selectAll().where("id", "=", run.id).forUpdate().executeTakeFirst();
    if (now?.distilled_to !== run.distilled_to) return;
    await saveLessons(trx, now, lessons);
    const finishedAgain = now.finished_at !== run.finished_at && now.step_count > steps.length;
    const done = { distilled_to: end, distill_at: finishedAgain ? Date.now() : null };
    await trx.updateTable("runs").set(done).where("id", "=", run.id).execute();
  });
  return true;
}
