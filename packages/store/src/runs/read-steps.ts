import type { ResultReport, StepReport } from "@rb/types";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";

export interface StoredStep extends StepReport {
  /** What the step's tool calls gave back. */
  readonly results: readonly ResultReport[];
  /** What a plain harness sent with the step. */
  readonly metadata?: Readonly<Record<string, unknown>>;
}

/** A run's steps in order, or only those from `first` to `last`. `run` is the `id` of its row. */
export async function readSteps(db: Queries, run: number, first?: number, last = first): Promise<StoredStep[]> {
  const wanted = sql<boolean>`run = ${run} ${first === undefined ? sql`` : sql`and step between ${first} and ${last}`}`;
  const steps = await db.selectFrom("steps").select("report").where(wanted).orderBy("step").execute();
  const rows = await db
    .selectFrom("results")
    .select(["step", "call_id", "is_error", "text"])
    .where(wanted)
    .orderBy("step")
    .orderBy("position")
    .execute();
  const results = new Map<number, ResultReport[]>();
  for (const { step, call_id, is_error, text } of rows) {
    const ofStep = results.get(step) ?? [];
    ofStep.push({ callId: call_id, text, isError: is_error === 1 });
    results.set(step, ofStep);
  }
  return steps.map(({ report }) => {
    const step = JSON.parse(report) as StepReport;
    return { ...step, results: results.get(step.step) ?? [] };
  });
}
