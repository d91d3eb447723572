import { maskSecrets } from "@rb/text";
import { RbError, type ResultReport, type RunInfo, type StepReport, type TelemetryEvent } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { RunRow } from "../database/schema.js";
import type { Change } from "../live/change-feed.js";
import { maskedStep, storedCallId } from "../masked-json.js";
import { countShown, recountGrade } from "../patterns/pattern-counts.js";
import { DEFAULT_ORG, type Scope } from "../scope.js";
import { lockRun, runNamed } from "./lock-run.js";
import { afterFinish, afterStart, afterStep } from "./run-changes.js";

/** Stores events within a transaction. Each run's row is read once and written once, however many events it has. */
export async function writeEvents(trx: Queries, scope: Scope, events: readonly TelemetryEvent[]): Promise<Change[]> {
  const made: Change[] = [];
  let open: { run: RunRow; changes: Partial<RunRow> } | undefined;
  const save = async () => {
    if (!open || Object.keys(open.changes).length === 0) return;
    const changes = { ...open.changes, updated_at: Date.now() };
    await trx.updateTable("runs").set(changes).where("id", "=", open.run.id).execute();
    made.push([open.run.id]);
  };
  // The sort is stable. Locking runs in one order keeps two batches from waiting for each other.
  for (const event of events.toSorted((a, b) => Number(a.runId > b.runId) - Number(a.runId < b.runId))) {
    if (event.kind === "start" || open?.run.run_id !== event.runId) {
      await save();
      const locking =
        event.kind === "start" ? lockStarted(trx, scope, event.runId, event.run) : lockRun(trx, scope, event.runId);
      open = { run: await locking, changes: {} };
    }
    const changes = await apply(trx, { ...open.run, ...open.changes }, event);
    if (event.kind === "step" && changes.step_count) made.push([open.run.id, event.step.step]);
    Object.assign(open.changes, changes);
  }
  await save();
  return made;
}

async function apply(trx: Queries, run: RunRow, event: TelemetryEvent): Promise<Partial<RunRow>> {
  switch (event.kind) {
    case "start":
      return afterStart(run, event.run);
    case "step":
      return (await insertStep(trx, run, event.step)) ? afterStep(run, event.step) : {};
    case "results":
      await insertResults(trx, run, event.step, event.results);
      return {};
    case "finish": {
      const changes = afterFinish(run, event.outcome, event.implied);
      if (changes.grade !== undefined) await recountGrade(trx, run, changes.grade);
      return changes;
    }
  }
}

/** Only a start says whose run it is. It takes over a run that earlier events made. */
async function lockStarted(trx: Queries, scope: Scope, runId: string, info: RunInfo): Promise<RunRow> {
  const owner = { orgId: scope.orgId ?? info.orgId ?? DEFAULT_ORG, projectId: scope.projectId ?? info.projectId ?? "" };
  const own = await runNamed(trx, owner, runId).forUpdate().executeTakeFirst();
  if (own) return own;
  const unclaimed = { orgId: scope.orgId ?? DEFAULT_ORG, projectId: scope.projectId ?? "" };
  const early = await runNamed(trx, unclaimed, runId).where("started", "=", 0).forUpdate().executeTakeFirst();
  if (early) {
    const moved = { org_id: owner.orgId, project_id: owner.projectId };
    await trx.updateTable("runs").set(moved).where("id", "=", early.id).execute();
  }
  return lockRun(trx, owner, runId);
}

/** False when the step was there already. */
async function insertStep(trx: Queries, run: RunRow, step: StepReport): Promise<boolean> {
  if (!Number.isSafeInteger(step.step) || step.step < 0) {
    throw new RbError(`Run ${run.run_id} has a step numbered ${step.step}. Steps are whole numbers from 0.`);
  }
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto("steps")
    .values({ run: run.id, step: step.step, report: maskedStep(step) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return false;
  const shown = step.notes.flatMap(({ patternId }) => patternId ?? []);
  if (step.applied && shown.length > 0) await countShown(trx, run, shown);
  return true;
}

export const resultRows = (run: number, step: number, results: readonly ResultReport[]) =>
  results.map(({ callId, text, isError }, position) => ({
    run,
    step,
    call_id: storedCallId(callId),
    position,
    is_error: Number(isError),
    text: maskSecrets(text),
  }));

async function insertResults(trx: Queries, run: RunRow, step: number, results: readonly ResultReport[]) {
  for (const batch of inBatches(resultRows(run.id, step, results))) {
    await trx
      .insertInto("results")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
