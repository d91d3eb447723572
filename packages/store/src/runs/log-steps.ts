import { type Insertable, sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { insertRows } from "../database/insert-rows.js";
import type { RunRow, Schema } from "../database/schema.js";
import type { Change } from "../live/change-feed.js";
import { MASK, maskedJson, maskedStep } from "../masked-json.js";
import { type StoredProfiles, storedProfiles } from "../profiles/stored-profiles.js";
import type { Access } from "../scope.js";
import { bookSteps } from "./book-steps.js";
import { runsIn } from "./lock-run.js";
import { readSteps, type StoredStep } from "./read-steps.js";
import { afterStep } from "./run-changes.js";
import { canWait, type KnownState, saveStates, stateOf } from "./scorer-state.js";
import { insertNew, type ResultRows, resultRows } from "./step-rows.js";

export interface ScoringContext {
  readonly run: { readonly task: string | null; readonly model: string | null; readonly taskProfile: string | null };
  /** What scoring one of the run's steps left, or null. It must not be changed. */
  readonly state: unknown;
  /** The steps after that one, in order. They must be scored again to bring `state` up to date. */
  readonly since: readonly StoredStep[];
  /** Those of the run's own project. */
  readonly profiles: Pick<StoredProfiles, "find">;
}

export interface ScoredStep {
  readonly step: StoredStep;
  /** JSON. It is stored as it is, so it must hold no secret. */
  readonly state: unknown;
  /** Whether scoring `step` again would give the same state, so that it need not be saved. Default: false. */
  readonly repeatable?: boolean;
}

export type Scorer = (context: ScoringContext) => Promise<ScoredStep>;

export interface LoggedSteps {
  /** By run id: the step that is on record, or why there is none. An unknown run is left out. */
  readonly outcomes: Map<string, { step?: StoredStep; error?: unknown }>;
  /** By the `id` of the run's row. */
  readonly states: Map<number, KnownState>;
  readonly changes: Change[];
}

interface Scored extends ScoredStep {
  readonly run: RunRow;
  /** The step and its results as they are stored. */
  readonly report: string;
  readonly results: ResultRows;
}

function scoredRows(run: RunRow, made: ScoredStep): Scored {
  const { results, metadata, ...step } = made.step;
  const stored = { ...step, metadata: metadata && JSON.parse(maskedJson(metadata)) };
  return { ...made, run, report: maskedStep(stored), results: resultRows(step.step, results) };
}

/** Whether the texts that were scored are those that can be read back. */
const isStoredAsScored = ({ step, report, results }: Scored): boolean =>
  !report.includes(MASK) &&
  results.every(({ text }, index) => text === step.results[index]?.text && text.isWellFormed());

/** Gives the steps that were not there already. */
async function insertSteps(trx: Queries, scored: readonly Scored[]): Promise<Scored[]> {
  const rows = scored.map(({ run, step, report }) => ({ run: run.id, step: step.step, report }));
  const added = await insertNew(trx, "steps", rows);
  return scored.filter(({ run }) => added.some((row) => row.run === run.id));
}

/** An upsert of rows that exist is the one way to update many of them that every database has. */
async function saveProgress(trx: Queries, added: readonly Scored[]): Promise<void> {
  const results = added.flatMap(({ run, results }) => results.map((row) => ({ ...row, run: run.id })));
  await insertNew(trx, "results", results);
  await bookSteps(trx, added);
  const key = ["run_id", "org_id", "project_id"] as const;
  const rows = added.map(({ run, step }): Insertable<Schema["runs"]> => {
    const { run_id, org_id, project_id, started_at } = run;
    return { run_id, org_id, project_id, started_at, updated_at: Date.now(), ...afterStep(run, step) };
  });
  const changed = (Object.keys(rows[0] ?? {}) as (keyof RunRow)[]).slice(key.length);
  await insertRows(trx, "runs", rows)
    .onConflict((conflict) =>
      conflict
        .columns(key)
        .doUpdateSet(Object.fromEntries(changed.map((column) => [column, sql.raw(`excluded.${column}`)]))),
    )
    .execute();
}

/**
 * Scores and stores one step of each of several runs, in a transaction, with a handful of queries for them all. The
 * runs are locked, so it makes no difference which server takes which step.
 */
export async function logSteps(
  trx: Queries,
  scope: Access,
  scorers: ReadonlyMap<string, Scorer>,
  known: ReadonlyMap<number, KnownState>,
): Promise<LoggedSteps> {
  const locking = runsIn(trx, scope)
    .selectAll()
    .where("run_id", "in", [...scorers.keys()])
    .orderBy("run_id")
    .forUpdate();
  // As for `runNamed`, an id means the newest run, of the caller's own if it has any.
  const isOwn = (run: RunRow) => Number(run.key_id === scope.keyId);
  const meantLast = (await locking.execute()).sort((a, b) => isOwn(a) - isOwn(b) || a.id - b.id);
  const logged: LoggedSteps = { outcomes: new Map(), states: new Map(), changes: [] };
  const scored: Scored[] = [];
  for (const [runId, run] of new Map(meantLast.map((row) => [row.run_id, row]))) {
    const context = {
      run: { task: run.task, model: run.model, taskProfile: run.task_profile },
      ...(await stateOf(trx, run, known.get(run.id))),
      profiles: storedProfiles(trx, { orgId: run.org_id, projectId: run.project_id }),
    };
    await scorers
      .get(runId)?.(context)
      .then(
        (made) => scored.push(scoredRows(run, made)),
        (error: unknown) => logged.outcomes.set(runId, { error }),
      );
  }
  const added = await insertSteps(trx, scored);
  if (added.length > 0) await saveProgress(trx, added);
  const due: [number, KnownState][] = [];
  for (const each of scored) {
    const { run, step, state } = each;
    const isNew = added.includes(each);
    // A step that was there already keeps its scores, and does not move the state.
    logged.outcomes.set(run.run_id, { step: isNew ? step : (await readSteps(trx, run.id, step.step))[0] });
    if (!isNew) continue;
    const next = { stepCount: run.step_count + 1, lastStep: step.step, state };
    if (!(each.repeatable && canWait(run, step.step, known.get(run.id)) && isStoredAsScored(each)))
      due.push([run.id, next]);
    logged.states.set(run.id, next);
    logged.changes.push([run.id, step.step]);
  }
  await saveStates(trx, due);
  return logged;
}
