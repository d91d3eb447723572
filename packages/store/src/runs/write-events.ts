import { RbError, type RunInfo, type TelemetryEvent } from "@rb/types";
import { pace } from "@rb/types/internal";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { RunRow } from "../database/schema.js";
import type { Change } from "../live/change-feed.js";
import { maskedStep } from "../masked-json.js";
import { countShown, recountGrade } from "../patterns/pattern-counts.js";
import { type Access, DEFAULT_ORG } from "../scope.js";
import { bookSteps } from "./book-steps.js";
import { lockRun, runNamed } from "./lock-run.js";
import type { NewStep } from "./new-step.js";
import { clearEarlierReplay, isReplayOfLiveRun } from "./replace-replay.js";
import { afterFinish, afterStart, afterStep } from "./run-changes.js";
import { insertNew, type ResultRows, resultRows } from "./step-rows.js";

const STEPS_AT_ONCE = 250;

/** An event with its texts as they are stored. Masking is most of the work, so it is done before any lock is taken. */
export interface MaskedEvent {
  readonly event: TelemetryEvent;
  readonly steps: readonly { step: number; report: string }[];
  readonly results: ResultRows;
}

export function maskEvent(event: TelemetryEvent): MaskedEvent {
  if (event.kind === "results") return { event, steps: [], results: resultRows(event.step, event.results) };
  if (event.kind !== "step") return { event, steps: [], results: [] };
  const { step } = event.step;
  if (!Number.isSafeInteger(step) || step < 0) {
    throw new RbError(`Run ${event.runId} has a step numbered ${step}. Steps are whole numbers from 0.`);
  }
  return { event, steps: [{ step, report: maskedStep(event.step) }], results: [] };
}

/** Stores events within a transaction, with a handful of queries for each run. */
export async function writeEvents(trx: Queries, scope: Access, events: readonly MaskedEvent[]): Promise<Change[]> {
  const made: Change[][] = [];
  for (const ofRun of byRun(events)) {
    const { event } = ofRun[0] as MaskedEvent;
    const locking =
      event.kind === "start" ? lockStarted(trx, scope, event.runId, event.run) : lockRun(trx, scope, event.runId);
    made.push(await writeToRun(trx, await locking, ofRun));
  }
  return made.flat();
}

/** Each start begins a group, since it may name another owner. */
function byRun(events: readonly MaskedEvent[]): MaskedEvent[][] {
  const groups: MaskedEvent[][] = [];
  // The sort is stable. Locking runs in one order keeps two batches from waiting for each other.
  const sorted = events.toSorted(({ event: a }, { event: b }) => Number(a.runId > b.runId) - Number(a.runId < b.runId));
  for (const masked of sorted) {
    const open = groups.at(-1);
    if (masked.event.kind !== "start" && open?.[0]?.event.runId === masked.event.runId) open.push(masked);
    else groups.push([masked]);
  }
  return groups;
}

async function writeToRun(trx: Queries, locked: RunRow, events: readonly MaskedEvent[]): Promise<Change[]> {
  const first = events[0]?.event;
  if (first?.kind === "start" && isReplayOfLiveRun(locked, first.run)) return [];
  const changes: Partial<RunRow> =
    first?.kind === "start" ? { ...(await clearEarlierReplay(trx, locked, first.run)) } : {};
  const inRun = <Row>(row: Row) => ({ ...row, run: locked.id });
  const steps = await insertNew(trx, "steps", events.flatMap(({ steps }) => steps).map(inRun));
  const results = await insertNew(trx, "results", events.flatMap(({ results }) => results).map(inRun));
  const uncounted = new Set(steps.map(({ step }) => step));
  const added: NewStep[] = [];
  const run = { ...locked, ...changes };
  const change = (more: Partial<RunRow>) => Object.assign(run, Object.assign(changes, more));
  for (const { event } of events) {
    await pace();
    if (event.kind === "start") change(afterStart(run, event.run));
    if (event.kind === "step" && uncounted.delete(event.step.step)) {
      const shown = event.step.notes.flatMap(({ patternId }) => patternId ?? []);
      if (event.step.applied && shown.length > 0) await countShown(trx, run, shown);
      change(afterStep(run, event.step));
      added.push({ run, step: event.step });
    }
    if (event.kind === "finish") {
      const ending = afterFinish(run, event.outcome, event.implied);
      if (ending.grade !== undefined) await recountGrade(trx, run, ending.grade);
      change(ending);
    }
  }
  if (Object.keys(changes).length === 0 && results.length === 0) return [];
  for (const some of inBatches(added, STEPS_AT_ONCE)) await pace().then(() => bookSteps(trx, some));
  await trx
    .updateTable("runs")
    .set({ ...changes, updated_at: Date.now() })
    .where("id", "=", run.id)
    .execute();
  return [...added.map(({ step }): Change => [run.id, step.step]), [run.id]];
}

/** Only a start says whose run it is. It takes over a run that earlier events made. */
async function lockStarted(trx: Queries, scope: Access, runId: string, info: RunInfo): Promise<RunRow> {
  const owner = { orgId: scope.orgId ?? info.orgId ?? DEFAULT_ORG, projectId: scope.projectId ?? info.projectId ?? "" };
  const own = await runNamed(trx, owner, runId).forUpdate().executeTakeFirst();
  if (own) return own;
  const unclaimed = { orgId: scope.orgId ?? DEFAULT_ORG, projectId: scope.projectId ?? "" };
  const early = await runNamed(trx, unclaimed, runId).where("started", "=", 0).forUpdate().executeTakeFirst();
  if (early) {
    const moved = { org_id: owner.orgId, project_id: owner.projectId };
    await trx.updateTable("runs").set(moved).where("id", "=", early.id).execute();
  }
  return lockRun(trx, { ...owner, keyId: scope.keyId }, runId);
}
