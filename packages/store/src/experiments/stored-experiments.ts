import { parseOptions } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import { z } from "zod";
import type { Database, Queries } from "../database/dialect.js";
import { manyRows } from "../database/many-rows.js";
import { runsIn } from "../runs/lock-run.js";
import { AmbiguousError, ownedIn, ownerOf, type Scope } from "../scope.js";
import type { Trial } from "./estimates.js";

export interface ReportOptions {
  /** The share of units that should be on. Default: what the runs say was planned, or else 0.5. */
  readonly onFraction?: number;
  /** Whose experiment, where several tenants in view use its id. A `projectId` of null means no project. */
  readonly orgId?: string;
  readonly projectId?: string | null;
}

/** An experiment belongs to one organisation and one project, or none. These give the REST API's own bodies. */
export interface StoredExperiments {
  /** The most recently active first. */
  list(): Promise<wire.Experiment[]>;
  /** Null when no run names the experiment. Throws if several tenants in view have one of this id. */
  report(experimentId: string, options?: ReportOptions): Promise<wire.ExperimentReport | null>;
}

export interface ServerExperiments extends StoredExperiments {
  /** Records the planned share for the runs so far, and for later ones that name none. False for no such experiment. */
  plan(experimentId: string, onFraction: number): Promise<boolean>;
}

const MAX_LISTED = 1000;
const optionsSchema = z.strictObject({
  onFraction: z.number().min(0).max(1).optional(),
  orgId: z.string().min(1).optional(),
  projectId: z.string().min(1).nullish(),
});

const READ = [
  "id",
  "arm",
  "assignment_unit",
  "on_fraction",
  "assumed_steps",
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
    costAssumed: row.assumed_steps > 0,
    plannedShare: row.on_fraction,
    compositeSum: row.composite_sum,
  }));
}

/** The one tenant in scope that has the experiment, or null. */
async function tenantWith(db: Queries, scope: Scope, experimentId: string): Promise<Required<Scope> | null> {
  const owners = await runsIn(db, scope)
    .select(["org_id", "project_id"])
    .distinct()
    .where("experiment_id", "=", experimentId)
    .orderBy("org_id")
    .orderBy("project_id")
    .execute();
  if (owners.length > 1) throw new AmbiguousError(`The experiment "${experimentId}"`, owners.map(ownerOf));
  return owners[0] ? { orgId: owners[0].org_id, projectId: owners[0].project_id } : null;
}

export function storedExperiments(database: Database, scope: Scope): ServerExperiments {
  const { db } = database;
  return {
    async list() {
      const rows = await runsIn(db, scope)
        .select([
          "org_id",
          "project_id",
          sql<string>`experiment_id`.as("experiment_id"),
          sql<number>`count(*) filter (where arm = 'on')`.as("on"),
          sql<number>`count(*) filter (where arm = 'off')`.as("off"),
          sql<number>`min(started_at)`.as("started_at"),
          sql<number>`max(updated_at)`.as("updated_at"),
        ])
        .where("experiment_id", ">", "")
        .groupBy(["experiment_id", "org_id", "project_id"])
        .orderBy(sql`max(updated_at)`, "desc")
        .limit(MAX_LISTED)
        .execute();
      return rows.map(({ on, off, ...experiment }) => ({ ...experiment, ...ownerOf(experiment), runs: { on, off } }));
    },
    async report(experimentId, options = {}) {
      const { onFraction, orgId, projectId } = parseOptions(optionsSchema, options);
      const narrowed = {
        orgId: scope.orgId ?? orgId,
        projectId: scope.projectId ?? (projectId === null ? "" : projectId),
      };
      const tenant = await tenantWith(db, narrowed, experimentId);
      if (!tenant) return null;
      const trials = await trialsOf(database, tenant, experimentId);
      // Loaded here, so that an agent that only writes never pays for the statistics.
      const { buildReport } = await import("./build-report.js");
      return {
        ...buildReport(experimentId, trials, onFraction),
        org_id: tenant.orgId,
        project_id: tenant.projectId || null,
      };
    },
    async plan(experimentId, onFraction) {
      const tenant = await tenantWith(db, scope, experimentId);
      if (!tenant) return false;
      await db
        .updateTable("runs")
        .set({ on_fraction: onFraction })
        .where((where) => where.and({ ...ownedIn(tenant), experiment_id: experimentId }))
        .execute();
      return true;
    },
  };
}
