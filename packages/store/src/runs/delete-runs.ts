import { setImmediate as nextTurn } from "node:timers/promises";
import type { OperandValueExpressionOrList } from "kysely";
import type { Queries } from "../database/dialect.js";
import type { Schema } from "../database/schema.js";

/** Few enough that other writers never wait long. */
const RUNS_AT_ONCE = 20;

/** Deletes runs by the `id` of their rows, with the unmasked text that was kept to resume them. Says how many. */
export const deleteRuns = (db: Queries, ids: OperandValueExpressionOrList<Schema, "runs", "id">): Promise<number> =>
  db.transaction().execute(async (trx) => {
    const deleted = await trx.deleteFrom("runs").where("id", "in", ids).returning(["run_id", "key_id"]).execute();
    for (const { run_id, key_id } of deleted) {
      // That text names no tenant. A run that came through a server must not take a namesake's with it.
      const namesake = trx.selectFrom("runs").select("id").where("run_id", "=", run_id);
      if (key_id !== null && (await namesake.executeTakeFirst())) continue;
      await trx.deleteFrom("records").where("run_id", "=", run_id).execute();
      await trx.deleteFrom("originals").where("run_id", "=", run_id).execute();
    }
    return deleted.length;
  });

export async function pruneRuns(db: Queries, time: number, signal?: AbortSignal): Promise<number> {
  const old = db
    .selectFrom("runs")
    .select("id")
    .where("updated_at", "<", Math.round(time))
    .limit(RUNS_AT_ONCE)
    .forUpdate()
    .skipLocked();
  for (let pruned = 0; ; await nextTurn()) {
    const deleted = await deleteRuns(db, old);
    pruned += deleted;
    if (deleted === 0 || signal?.aborted) return pruned;
  }
}
