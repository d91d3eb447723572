import type { EditReport } from "@rb/types";
import type * as wire from "@rb/types/wire";
import type { Queries } from "../database/dialect.js";
import type { Access } from "../scope.js";
import { readSpend } from "../spend/read-spend.js";
import { findRuns } from "./find-runs.js";
import { runNamed } from "./lock-run.js";
import type { Scorer } from "./log-steps.js";
import type { RunSummary } from "./read-run.js";
import { readSteps, type StoredStep } from "./read-steps.js";
import { facetsOfRuns } from "./run-facets.js";
import { type RunTimeline, runTimeline } from "./run-timeline.js";
import type { StepLogger } from "./step-logger.js";
import { type StoredRuns, storedRuns } from "./stored-runs.js";
import { totalRuns } from "./total-runs.js";

interface StepWithOriginals extends StoredStep {
  readonly edits: readonly (EditReport & { readonly original: string | null })[];
}

/** What the REST API needs of runs. Whatever takes a run's id gives null when there is no such run. */
export interface ServerRuns extends StoredRuns {
  /** `list`, with the REST API's filters and orders. */
  search(query: wire.RunQuery): Promise<{ runs: RunSummary[]; total: number }>;
  totals(filter?: wire.RunFilter): Promise<wire.RunTotals>;
  /** What the calls cost, by kind of token, by what filled the context, and by day, agent and model. */
  spend(query?: wire.SpendQuery): Promise<wire.Spend>;
  /** The values that runs can be filtered by. */
  facets(): Promise<wire.RunFacets>;
  timeline(runId: string): Promise<RunTimeline | null>;
  /** One step, with the original of each result that it shortened. */
  step(runId: string, step: number): Promise<StepWithOriginals | null>;
  /** Stores the step that `score` makes, with the state that it leaves. Gives the step that is on record. */
  logStep(runId: string, score: Scorer): Promise<StoredStep | null>;
}

export function serverRuns(db: Queries, scope: Access, logStep: StepLogger): ServerRuns {
  const find = (runId: string) => runNamed(db, scope, runId).executeTakeFirst();

  return {
    ...storedRuns(db, scope),
    search: (query) => findRuns(db, scope, query),
    totals: (filter = {}) => totalRuns(db, scope, filter),
    spend: (query) => readSpend(db, scope, query),
    facets: () => facetsOfRuns(db, scope),
    timeline: (runId) => runTimeline(db, scope, runId),
    async step(runId, index) {
      const run = await find(runId);
      const [step] = run ? await readSteps(db, run.id, index) : [];
      if (!run || !step) return null;
      const edits = [];
      for (const edit of step.edits) {
        const original = await db
          .selectFrom("results")
          .where("run", "=", run.id)
          .select("text")
          .where("step", "=", edit.resultOfStep)
          .where("call_id", "=", edit.callId)
          .executeTakeFirst();
        edits.push({ ...edit, original: original?.text ?? null });
      }
      return { ...step, edits };
    },
    logStep: (runId, score) => logStep(scope, runId, score),
  };
}
