import type { Usage } from "@rb/types";
import type * as wire from "@rb/types/wire";
import type { Queries } from "../database/dialect.js";
import type { RunRow } from "../database/schema.js";
import type { Scope } from "../scope.js";
import { type HealthTrace, readHealth } from "./health-trace.js";
import { runNamed } from "./lock-run.js";
import { readSteps, type StoredStep } from "./read-steps.js";
import { type ModelSums, modelsOf } from "./run-models.js";

export interface RunSummary {
  readonly runId: string;
  readonly orgId: string;
  readonly projectId: string | null;
  readonly agentName: string | null;
  readonly task: string | null;
  readonly model: string | null;
  readonly framework: string | null;
  readonly codebaseId: string | null;
  readonly taskProfile: string | null;
  readonly experimentId: string | null;
  readonly arm: string | null;
  readonly metadata: Readonly<Record<string, unknown>>;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly finishedAt: number | null;
  readonly outcome: string | null;
  /** `ungraded` is a run that ended with an outcome other than success or failure. */
  readonly status: wire.Run["status"];
  /** Running, but with no news for 30 minutes. */
  readonly stopped?: boolean;
  /** Only a live run's saving is real. That of a run in shadow mode, or of a replay, is what rb would have saved. */
  readonly mode?: wire.RunMode;
  /** What each model did, the dearest first. */
  readonly models?: readonly ModelSums[];
  readonly stepCount: number;
  readonly usage: Usage;
  /** US dollars, over the steps whose price is known. Null when none is. */
  readonly costUsd: number | null;
  readonly savedUsd: number | null;
  readonly unpricedSteps: number;
  /** Steps whose price is assumed from a similar model's. */
  readonly assumedSteps?: number;
  readonly firingCount: number;
  readonly noteCount: number;
  readonly editCount: number;
  readonly stuckSteps: number;
  readonly meanComposite: number;
  readonly health: HealthTrace;
}

export interface StoredRun extends RunSummary {
  readonly steps: readonly StoredStep[];
}

const SILENCE_MS = 30 * 60_000;

/** An agent that is killed reports no end, so an unfinished run that last changed before this time counts as stopped. */
export const stoppedBefore = (): number => Date.now() - SILENCE_MS;

export const summarise = (run: RunRow): RunSummary => ({
  runId: run.run_id,
  orgId: run.org_id,
  projectId: run.project_id || null,
  agentName: run.agent_name,
  task: run.task,
  model: run.model,
  framework: run.framework,
  codebaseId: run.codebase_id,
  taskProfile: run.task_profile,
  experimentId: run.experiment_id,
  arm: run.arm,
  metadata: JSON.parse(run.metadata),
  startedAt: run.started_at,
  updatedAt: run.updated_at,
  finishedAt: run.finished_at,
  outcome: run.outcome,
  status: run.grade ?? (run.finished_at === null ? "running" : "ungraded"),
  stopped: run.finished_at === null && run.updated_at < stoppedBefore(),
  mode: run.mode,
  stepCount: run.step_count,
  usage: {
    fresh: run.fresh_tokens,
    cacheRead: run.cache_read_tokens,
    cacheWrite: run.cache_write_tokens,
    output: run.output_tokens,
  },
  costUsd: run.cost_usd,
  savedUsd: run.saved_usd,
  unpricedSteps: run.unpriced_steps,
  assumedSteps: run.assumed_steps,
  firingCount: run.firing_count,
  noteCount: run.note_count,
  editCount: run.edit_count,
  stuckSteps: run.stuck_steps,
  meanComposite: run.composite_sum / Math.max(1, run.step_count),
  health: readHealth(run.health),
});

export const summariseFully = async (db: Queries, run: RunRow): Promise<RunSummary> => ({
  ...summarise(run),
  models: (await modelsOf(db, [run.id])).get(run.id) ?? [],
});

export async function readRun(db: Queries, scope: Scope, runId: string): Promise<StoredRun | null> {
  const run = await runNamed(db, scope, runId).executeTakeFirst();
  return run ? { ...(await summariseFully(db, run)), steps: await readSteps(db, run.id) } : null;
}
