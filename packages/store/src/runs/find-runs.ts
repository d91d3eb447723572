import { pace } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import { containsWord, wordsOf } from "../database/contains.js";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { Scope } from "../scope.js";
import { runsIn } from "./lock-run.js";
import { type RunSummary, stoppedBefore, summarise } from "./read-run.js";
import { modelsOf } from "./run-models.js";

const SEARCHED = ["run_id", "task", "agent_name", "model", "outcome", "codebase_id", "experiment_id", "file"];
const EXACT = ["agent_name", "mode", "framework", "codebase_id", "experiment_id", "arm"] as const;
const RUNS_AT_ONCE = 250;

export const STATUS_TESTS = {
  running: sql<boolean>`finished_at is null`,
  success: sql<boolean>`grade = 'success'`,
  failure: sql<boolean>`grade = 'failure'`,
  ungraded: sql<boolean>`(finished_at is not null and grade is null)`,
};

/** A replayed run is often named for its file, so a file's name finds it even where none was stored. */
function mentions(word: string) {
  const stem = /([^/\\]+?)(?:\.(?:jsonl?|traj|zst|gz))+$/i.exec(word)?.[1];
  const anywhere = containsWord(SEARCHED, word);
  return stem ? sql<boolean>`(${anywhere} or (mode = 'replay' and ${containsWord(["run_id"], stem)}))` : anywhere;
}

export function matching(db: Queries, scope: Scope, filter: wire.RunFilter) {
  let runs = runsIn(db, scope);
  for (const word of wordsOf(filter.q)) runs = runs.where(mentions(word));
  for (const column of EXACT) if (filter[column]) runs = runs.where(column, "=", filter[column]);
  if (filter.status) runs = runs.where(STATUS_TESTS[filter.status]);
  if (filter.stuck !== undefined) runs = runs.where("stuck_steps", filter.stuck ? ">" : "=", 0);
  if (filter.stopped !== undefined) {
    const stopped = sql<boolean>`(finished_at is null and updated_at < ${stoppedBefore()})`;
    runs = runs.where(filter.stopped ? stopped : sql<boolean>`not ${stopped}`);
  }
  if (filter.model) {
    const users = db.selectFrom("run_models as used").select("used.run").where("used.model", "=", filter.model);
    runs = runs.where(sql<boolean>`(runs.model = ${filter.model} or runs.id in ${users})`);
  }
  if (filter.api_key_name) {
    runs = runs.where(
      "key_id",
      "in",
      db.selectFrom("api_keys").select("key_id").where("name", "=", filter.api_key_name),
    );
  }
  if (filter.since !== undefined) runs = runs.where("started_at", ">=", filter.since);
  return runs;
}

export async function findRuns(
  db: Queries,
  scope: Scope,
  query: Partial<wire.RunQuery>,
): Promise<{ runs: RunSummary[]; total: number }> {
  const { sort = "started_at", order = "desc", limit = 200, offset = 0 } = query;
  const runs = matching(db, scope, query);
  const key = sort === "mean_composite" ? sql`composite_sum / nullif(step_count, 0)` : sql.ref(sort);
  // Only these can be null. Saying where nulls go would keep the others from using an index.
  const nullable = ["cost_usd", "saved_usd", "mean_composite"].includes(sort);
  const page = await runs
    .select("id")
    .orderBy(key, (by) => (nullable ? by[order]().nullsLast() : by[order]()))
    .orderBy("id", order)
    .limit(limit)
    .offset(offset)
    .execute();
  const found: RunSummary[] = [];
  for (const ids of inBatches(
    page.map(({ id }) => id),
    RUNS_AT_ONCE,
  )) {
    await pace();
    const rows = await db.selectFrom("runs").selectAll().where("id", "in", ids).execute();
    const models = await modelsOf(db, ids);
    const byId = new Map(rows.map((row) => [row.id, { ...summarise(row), models: models.get(row.id) }]));
    found.push(...ids.flatMap((id) => byId.get(id) ?? []));
  }
  const { total } = await runs.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow();
  return { runs: found, total };
}
