import type { TelemetryEvent } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { Change } from "../live/change-feed.js";
import { maskedJson } from "../masked-json.js";
import { type StoredProfiles, storedProfiles } from "../profiles/stored-profiles.js";
import type { Scope } from "../scope.js";
import { runNamed } from "./lock-run.js";
import { type RunSummary, summarise } from "./read-run.js";
import { readSteps, type StoredStep } from "./read-steps.js";
import { writeEvents } from "./write-events.js";

export interface ScoringContext {
  readonly run: RunSummary;
  /** What scoring the run's last step left, or null. */
  readonly state: string | null;
  /** Those of the run's own project. */
  readonly profiles: Pick<StoredProfiles, "find">;
}

export interface ScoredStep {
  readonly step: StoredStep;
  readonly state: string;
}

export type Scorer = (context: ScoringContext) => Promise<ScoredStep>;

/** Scores and stores a step under its run's lock, so that it makes no difference which server takes which step. */
export async function logStep(
  trx: Queries,
  scope: Scope,
  runId: string,
  score: Scorer,
): Promise<{ step?: StoredStep; changes: Change[] }> {
  const run = await runNamed(trx, scope, runId).forUpdate().executeTakeFirst();
  if (!run) return { changes: [] };
  const saved = await trx.selectFrom("scorer_states").select("state").where("run", "=", run.id).executeTakeFirst();
  const profiles = storedProfiles(trx, { orgId: run.org_id, projectId: run.project_id });
  const { step, state } = await score({ run: summarise(run), state: saved?.state ?? null, profiles });

  const { results, metadata, ...report } = step;
  const stored = { ...report, metadata: metadata && JSON.parse(maskedJson(metadata)) };
  const changes = await writeEvents(trx, scope, [{ kind: "step", runId, step: stored }], run);
  // A step that was there already keeps its scores, and does not move the state.
  if (changes.length === 0) return { step: (await readSteps(trx, run.id, step.step))[0], changes };
  const answered: TelemetryEvent = { kind: "results", runId, step: step.step, results };
  await writeEvents(trx, scope, [answered], run);
  await trx
    .insertInto("scorer_states")
    .values({ run: run.id, state })
    .onConflict((conflict) => conflict.column("run").doUpdateSet(({ ref }) => ({ state: ref("excluded.state") })))
    .execute();
  return { step, changes };
}
