import * as wire from "@rb/types/wire";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import type { Scope } from "../scope.js";
import { matching, STATUS_TESTS } from "./find-runs.js";

const sum = (columns: string) => sql<number>`coalesce(sum(${sql.raw(columns)}), 0)`;
const count = (test: unknown) => sql<number>`count(*) filter (where ${test})`;

/** What was spent, from a run's own row or from one model's part of it. */
const SPENT = [
  sql<number | null>`sum(cost_usd)`.as("cost_usd"),
  sql<number | null>`sum(saved_usd)`.as("saved_usd"),
  sum("unpriced_steps").as("unpriced_steps"),
  sum("assumed_steps").as("assumed_steps"),
] as const;

/** Counts cover every run that matches. Money is kept apart by mode, since only a live run's saving is real. */
export async function totalRuns(db: Queries, scope: Scope, filter: wire.RunFilter): Promise<wire.RunTotals> {
  const runs = matching(db, scope, filter);
  const wholeRuns = await runs
    .select([
      "mode",
      sql<number>`count(*)`.as("runs"),
      count(STATUS_TESTS.running).as("running"),
      count(STATUS_TESTS.success).as("succeeded"),
      count(STATUS_TESTS.failure).as("failed"),
      count(sql`stuck_steps > 0`).as("stuck_runs"),
      sum("step_count").as("steps"),
      sum("step_count").as("scored_steps"),
      sum("composite_sum").as("composite_sum"),
      sum("firing_count").as("firings"),
      sum("note_count").as("notes"),
      sum("edit_count").as("edits"),
      sum("fresh_tokens + cache_read_tokens + cache_write_tokens + output_tokens").as("tokens"),
      ...SPENT,
    ])
    .groupBy("mode")
    .execute();
  const ofModel = (mode: wire.RunMode, model: string) =>
    db
      .selectFrom("run_models")
      .select([sum("steps").as("steps"), sum("tokens").as("tokens"), ...SPENT])
      .where("model", "=", model)
      .where("run", "in", runs.select("id").where("mode", "=", mode))
      .executeTakeFirst();
  const modes: typeof wholeRuns = [];
  for (const mode of wire.runMode.options) {
    const whole = wholeRuns.find((row) => row.mode === mode);
    if (whole) modes.push({ ...whole, ...(filter.model && (await ofModel(mode, filter.model))) });
  }

  const total = (name: Exclude<keyof (typeof modes)[number], "mode">) =>
    modes.reduce((all, row) => all + (row[name] ?? 0), 0);
  const { cost_usd = null, saved_usd = null, unpriced_steps = 0 } = modes[0] ?? {};
  return {
    runs: total("runs"),
    running: total("running"),
    succeeded: total("succeeded"),
    failed: total("failed"),
    stuck_runs: total("stuck_runs"),
    steps: total("steps"),
    firings: total("firings"),
    notes: total("notes"),
    edits: total("edits"),
    tokens: total("tokens"),
    cost_usd,
    saved_usd,
    unpriced_steps,
    by_mode: modes.map(({ mode, runs, cost_usd, saved_usd, unpriced_steps, assumed_steps }) => ({
      mode,
      runs,
      cost_usd,
      saved_usd,
      unpriced_steps,
      assumed_steps,
    })),
    reasoning_health: total("scored_steps") > 0 ? 1 - total("composite_sum") / total("scored_steps") : null,
  };
}
