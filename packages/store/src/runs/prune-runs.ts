import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../database/dialect.js";

/** Few enough that other writers never wait long. */
const RUNS_AT_ONCE = 20;

export async function pruneRuns(db: Queries, time: number, signal?: AbortSignal): Promise<number> {
  const old = db
    .selectFrom("runs")
    .select("id")
    .where("updated_at", "<", Math.round(time))
    .limit(RUNS_AT_ONCE)
    .forUpdate()
    .skipLocked();
  for (let pruned = 0; ; await nextTurn()) {
    const { length } = await db.deleteFrom("runs").where("id", "in", old).returning("id").execute();

    pruned += length;
    if (length === 0 || signal?.aborted) return pruned;
  }
}
