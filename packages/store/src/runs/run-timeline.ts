import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import type { Access } from "../scope.js";
import { ownersOfRun, runNamed } from "./lock-run.js";
import { outlineStep, type StepOutline } from "./outline-step.js";
import { type RunSummary, summariseFully } from "./read-run.js";
import { stepPages } from "./read-steps.js";

export interface RunTimeline extends RunSummary {
  readonly steps: (StepOutline & { isError: boolean })[];
  /** Steps that took place, to judge by the others, and never arrived. */
  readonly lostSteps: number[];
  /** Who else in the scope has a run with this id. */
  readonly namesakes: wire.Owner[];
}

const MAX_LOST = 10_000;

function lostAmong(steps: readonly StepOutline[], lastWithResults: number): number[] {
  const stored = new Set(steps.map(({ step }) => step));
  const end = Math.max(steps.at(-1)?.step ?? -1, lastWithResults);
  // Only the SDK measures the context, and it counts from 0. A plain harness may count from 1.
  const start = steps[0]?.contextChars === 0 ? 1 : 0;
  const lost: number[] = [];
  for (let step = start; step <= end && lost.length < MAX_LOST; step++) if (!stored.has(step)) lost.push(step);
  return lost;
}

export async function runTimeline(db: Queries, scope: Access, runId: string): Promise<RunTimeline | null> {
  const run = await runNamed(db, scope, runId).executeTakeFirst();
  if (!run) return null;
  const results = await db
    .selectFrom("results")
    .select(["step", sql<number>`max(is_error)`.as("failed")])
    .where("run", "=", run.id)
    .groupBy("step")
    .orderBy("step")
    .execute();
  const failed = new Set(results.filter(({ failed }) => failed).map(({ step }) => step));
  const steps: RunTimeline["steps"] = [];
  for await (const page of stepPages(db, run.id))
    steps.push(...page.map(({ step, report }) => ({ ...outlineStep(report), isError: failed.has(step) })));
  const owners = await ownersOfRun(db, scope, runId);
  return {
    ...(await summariseFully(db, run)),
    steps,
    lostSteps: lostAmong(steps, results.at(-1)?.step ?? -1),
    namesakes: owners.filter(
      ({ org_id, project_id }) => org_id !== run.org_id || (project_id ?? "") !== run.project_id,
    ),
  };
}
