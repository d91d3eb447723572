import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import { contains } from "../database/contains.js";
import type { Queries } from "../database/dialect.js";
import type { Scope } from "../scope.js";
import { runsIn } from "./lock-run.js";
import { type RunSummary, summarise } from "./read-run.js";

const SEARCHED = ["run_id", "task", "agent_name", "model", "outcome", "codebase_id", "experiment_id"];
const EXACT = ["agent_name", "model", "framework", "codebase_id", "experiment_id", "arm"] as const;
const MAX_FACET_VALUES = 200;

const STATUS_TESTS = {
  running: sql<boolean>`finished_at is null`,
  success: sql<boolean>`grade = 'success'`,
  failure: sql<boolean>`grade = 'failure'`,
  ungraded: sql<boolean>`(finished_at is not null and grade is null)`,
};

function matching(db: Queries, scope: Scope, filter: wire.RunFilter) {
  let runs = runsIn(db, scope).where(contains(SEARCHED, filter.q));
  for (const column of EXACT) if (filter[column]) runs = runs.where(column, "=", filter[column]);
  if (filter.status) runs = runs.where(STATUS_TESTS[filter.status]);
  if (filter.stuck !== undefined) runs = runs.where("stuck_steps", filter.stuck ? ">" : "=", 0);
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
  const ids = page.map(({ id }) => id);
  const rows = ids.length > 0 ? await db.selectFrom("runs").selectAll().where("id", "in", ids).execute() : [];
  const byId = new Map(rows.map((row) => [row.id, summarise(row)]));
  const { total } = await runs.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow();
  return { runs: ids.flatMap((id) => byId.get(id) ?? []), total };
}

export function totalRuns(db: Queries, scope: Scope, filter: wire.RunFilter): Promise<wire.RunTotals> {
  const sum = (columns: string) => sql<number>`coalesce(sum(${sql.raw(columns)}), 0)`;
  const count = (test: unknown) => sql<number>`count(*) filter (where ${test})`;
  return matching(db, scope, filter)
    .select([
      sql<number>`count(*)`.as("runs"),
      count(STATUS_TESTS.running).as("running"),
      count(STATUS_TESTS.success).as("succeeded"),
      count(STATUS_TESTS.failure).as("failed"),
      count(sql`stuck_steps > 0`).as("stuck_runs"),
      sum("step_count").as("steps"),
      sum("firing_count").as("firings"),
      sum("note_count").as("notes"),
      sum("edit_count").as("edits"),
      sum("fresh_tokens + cache_read_tokens + cache_write_tokens + output_tokens").as("tokens"),
      sql<number | null>`sum(cost_usd)`.as("cost_usd"),
      sql<number | null>`sum(saved_usd)`.as("saved_usd"),
      sum("unpriced_steps").as("unpriced_steps"),
      sql<number | null>`1 - sum(composite_sum) / nullif(sum(step_count), 0)`.as("reasoning_health"),
    ])
    .executeTakeFirstOrThrow();
}

export async function facetsOfRuns(db: Queries, scope: Scope): Promise<wire.RunFacets> {
  const facets: wire.RunFacets = { org_id: [], project_id: [], agent_name: [], model: [], framework: [] };
  for (const column of Object.keys(facets) as (keyof wire.RunFacets)[]) {
    const rows = await runsIn(db, scope)
      .select(column)
      .distinct()
      .where(column, "!=", "")
      .orderBy(column)
      .limit(MAX_FACET_VALUES)
      .execute();
    facets[column] = rows.flatMap((row) => row[column] ?? []);
  }
  // A tenant that only keeps findings or profiles must be there to choose too.
  const owner = {
    ...(scope.orgId && { org_id: scope.orgId }),
    ...(scope.projectId && { project_id: scope.projectId }),
  };
  for (const table of ["collections", "profiles"] as const) {
    const owners = await db
      .selectFrom(table)
      .select(["org_id", "project_id"])
      .distinct()
      .where((where) => where.and(owner))
      .limit(MAX_FACET_VALUES)
      .execute();
    for (const column of ["org_id", "project_id"] as const) {
      facets[column] = [...new Set([...facets[column], ...owners.map((row) => row[column])])].filter(Boolean).sort();
    }
  }
  return facets;
}
