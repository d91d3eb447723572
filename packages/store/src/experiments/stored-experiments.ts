import { parseOptions } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import { z } from "zod";
import type { Database } from "../database/dialect.js";
import { manyRows } from "../database/many-rows.js";
import { runsIn } from "../runs/lock-run.js";
import type { Scope } from "../scope.js";
import type { Trial } from "./estimates.js";

/** These give the REST API's own bodies. */
export interface StoredExperiments {
  /** The most recently active first. */
  list(): Promise<wire.Experiment[]>;
  /** Null when no run names the experiment. `onFraction` is the share of units that should be on (default 0.5). */
  report(experimentId: string, options?: { onFraction?: number }): Promise<wire.ExperimentReport | null>;
}

const MAX_LISTED = 1000;
const optionsSchema = z.strictObject({ onFraction: z.number().min(0).max(1).default(0.5) });

const READ = [
  "id",
  "arm",
  "assignment_unit",
  "task_profile",
  "started_at",
  "grade",
  "step_count",
  "composite_sum",
  "fresh_tokens",
  "cache_read_tokens",
  "cache_write_tokens",
  "output_tokens",
] as const;

async function trialsOf(database: Database, scope: Scope, experimentId: string): Promise<Trial[]> {
  const query = runsIn(database.db, scope)
    .select(READ)
    .select(sql<string | null>`substr(outcome, 1, 40)`.as("outcome"))
    .select(sql<number | null>`case when unpriced_steps = 0 then cost_usd end`.as("cost"))
    .where("experiment_id", "=", experimentId);
  const rows = await manyRows(database, query, [...READ, "outcome", "cost"]);
  return rows.map((row) => ({
    arm: row.arm,
    unit: row.assignment_unit || row.id,
    profile: row.task_profile || "coding",
    startedAt: row.started_at,
    outcome: row.outcome,
    grade: row.grade,
    steps: row.step_count,
    input: row.fresh_tokens + row.cache_read_tokens + row.cache_write_tokens,
    output: row.output_tokens,
    cacheRead: row.cache_read_tokens,
    cacheWrite: row.cache_write_tokens,
    cost: row.cost,
    compositeSum: row.composite_sum,
  }));
}

export function storedExperiments(database: Database, scope: Scope): StoredExperiments {
  return {
    async list() {
      const rows = await runsIn(database.db, scope)
        .select([
          sql<string>`experiment_id`.as("experiment_id"),
          sql<number>`count(*) filter (where arm = 'on')`.as("on"),
          sql<number>`count(*) filter (where arm = 'off')`.as("off"),
          sql<number>`min(started_at)`.as("started_at"),
          sql<number>`max(updated_at)`.as("updated_at"),
        ])
        .where("experiment_id", ">", "")
        .groupBy("experiment_id")
        .orderBy(sql`max(updated_at)`, "desc")
        .limit(MAX_LISTED)
        .execute();
      return rows.map(({ on, off, ...experiment }) => ({ ...experiment, runs: { on, off } }));
    },
    async report(experimentId, options = {}) {
      const { onFraction } = parseOptions(optionsSchema, options);
      const trials = await trialsOf(database, scope, experimentId);
      // Loaded here, so that an agent that only writes never pays for the statistics.
      const { buildReport } = await import("./build-report.js");
      return trials.length > 0 ? buildReport(experimentId, trials, onFraction) : null;
    },
  };
}
