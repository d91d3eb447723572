import type { ResultReport, StepReport } from "@rb/types";
import { pace } from "@rb/types/internal";
import type { Queries } from "../database/dialect.js";

export interface StoredStep extends StepReport {
  /** What the step's tool calls gave back. */
  readonly results: readonly ResultReport[];
  /** What a plain harness sent with the step. */
  readonly metadata?: Readonly<Record<string, unknown>>;
}

const PAGE_STEPS = 100;

/** A run's steps as they are stored, in order, a page at a time. `run` is the `id` of its row. */
export async function* stepPages(db: Queries, run: number, first = 0, last = Number.MAX_SAFE_INTEGER) {
  for (let from = first; from <= last; await pace()) {
    const page = await db
      .selectFrom("steps")
      .select(["step", "report"])
      .where("run", "=", run)
      .where("step", ">=", from)
      .where("step", "<=", last)
      .orderBy("step")
      .limit(PAGE_STEPS)
      .execute();
    if (page.length > 0) yield page;
    if (page.length < PAGE_STEPS) return;
    from = (page.at(-1)?.step ?? last) + 1;
  }
}

/** A run's steps in order, or only those from `first` to `last`. */
export async function readSteps(db: Queries, run: number, first?: number, last = first): Promise<StoredStep[]> {
  const steps: StoredStep[] = [];
  for await (const page of stepPages(db, run, first, last)) steps.push(...(await withResults(db, run, page)));
  return steps;
}

async function withResults(db: Queries, run: number, steps: readonly { step: number; report: string }[]) {
  const rows = await db
    .selectFrom("results")
    .select(["step", "call_id", "is_error", "text"])
    .where("run", "=", run)
    .where("step", ">=", steps[0]?.step ?? 0)
    .where("step", "<=", steps.at(-1)?.step ?? 0)
    .orderBy("step")
    .orderBy("position")
    .execute();
  const results = new Map<number, ResultReport[]>();
  for (const { step, call_id, is_error, text } of rows) {
    const ofStep = results.get(step) ?? [];
    ofStep.push({ callId: call_id, text, isError: is_error === 1 });
    results.set(step, ofStep);
  }
  return steps.map(({ report }): StoredStep => {
    const step = JSON.parse(report) as StepReport;
    return { ...step, results: results.get(step.step) ?? [] };
  });
}
