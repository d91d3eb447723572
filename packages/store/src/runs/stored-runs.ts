import { parseOptions, snakeCased } from "@rb/types/internal";
import { runMode } from "@rb/types/wire";
import { z } from "zod";
import type { Queries } from "../database/dialect.js";
import { AmbiguousError, type Scope } from "../scope.js";
import { deleteRuns } from "./delete-runs.js";
import { findRuns } from "./find-runs.js";
import { ownersOfRun, runNamed } from "./lock-run.js";
import { type RunSummary, summariseFully } from "./read-run.js";

export interface RunListOptions {
  /** Words to look for in a run's id, task, agent, model, outcome, codebase, experiment or replayed file. */
  readonly containing?: string;
  readonly status?: RunSummary["status"];
  /** Whether rb took the agent to be stuck at any step. */
  readonly stuck?: boolean;
  readonly mode?: RunSummary["mode"];
  readonly agentName?: string;
  readonly experimentId?: string;
  /** The earliest start, in milliseconds since 1970. */
  readonly since?: number;
  /** Up to 10,000. Default: 200. */
  readonly limit?: number;
  readonly offset?: number;
}

export interface StoredRuns {
  /** One page, the newest first, and how many runs match in all. */
  list(options?: RunListOptions): Promise<{ runs: RunSummary[]; total: number }>;
  /** A run's totals without its steps, or null. */
  summary(runId: string): Promise<RunSummary | null>;
  /** False when there is no such run. What it taught stays. Throws if several tenants in view have one of this id. */
  remove(runId: string): Promise<boolean>;
}

const listSchema = z.strictObject({
  containing: z.string().optional(),
  status: z.enum(["running", "success", "failure", "ungraded"]).optional(),
  stuck: z.boolean().optional(),
  mode: runMode.optional(),
  agentName: z.string().optional(),
  experimentId: z.string().optional(),
  since: z.int().optional(),
  limit: z.int().min(1).max(10_000).optional(),
  offset: z.int().min(0).optional(),
});

export function storedRuns(db: Queries, scope: Scope): StoredRuns {
  const find = (runId: string) => runNamed(db, scope, runId).executeTakeFirst();

  return {
    async list(options = {}) {
      const { containing, ...filter } = parseOptions(listSchema, options);
      return findRuns(db, scope, { ...snakeCased(filter), q: containing });
    },
    async summary(runId) {
      const run = await find(runId);
      return run ? summariseFully(db, run) : null;
    },
    async remove(runId) {
      const owners = await ownersOfRun(db, scope, runId);
      if (owners.length > 1) throw new AmbiguousError(`The run ${runId}`, owners);
      const run = await find(runId);
      return run !== undefined && (await deleteRuns(db, [run.id])) > 0;
    },
  };
}
