import { parseOptions, snakeCased } from "@rb/types/internal";
import { z } from "zod";
import type { Queries } from "../database/dialect.js";
import type { Scope } from "../scope.js";
import { findRuns } from "./find-runs.js";
import { runNamed } from "./lock-run.js";
import { type RunSummary, summarise } from "./read-run.js";

export interface RunListOptions {
  /** Text to look for in a run's id, task, agent, model, outcome, codebase or experiment. */
  readonly containing?: string;
  readonly status?: RunSummary["status"];
  /** Whether rb took the agent to be stuck at any step. */
  readonly stuck?: boolean;
  readonly agentName?: string;
  readonly experimentId?: string;
  /** The earliest start, in milliseconds since 1970. */
  readonly since?: number;
  /** Up to 1,000. Default: 200. */
  readonly limit?: number;
  readonly offset?: number;
}

export interface StoredRuns {
  /** One page, the newest first, and how many runs match in all. */
  list(options?: RunListOptions): Promise<{ runs: RunSummary[]; total: number }>;
  /** A run's totals without its steps, or null. */
  summary(runId: string): Promise<RunSummary | null>;
  /** False when there is no such run. What it taught stays. */
  remove(runId: string): Promise<boolean>;
}

const listSchema = z.strictObject({
  containing: z.string().optional(),
  status: z.enum(["running", "success", "failure", "ungraded"]).optional(),
  stuck: z.boolean().optional(),
  agentName: z.string().optional(),
  experimentId: z.string().optional(),
  since: z.int().optional(),
  limit: z.int().min(1).max(1000).optional(),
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
      return run ? summarise(run) : null;
    },
    async remove(runId) {
      const run = await find(runId);
      if (run) await db.deleteFrom("runs").where("id", "=", run.id).execute();
      return run !== undefined;
    },
  };
}
