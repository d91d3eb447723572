import type { StoreView } from "@rb/store";
import { sampleStep } from "@rb/testing";
import type { StepReport, TelemetryEvent } from "@rb/types";

export const STORED = { runs: 20_000, steps: 50 };
const RUNS_AT_ONCE = 20;
const DAY_MS = 86_400_000;

function stepOf(run: number, step: number): StepReport {
  const fresh = 100 + (run % 97);
  return sampleStep(step, {
    timestamp: Date.now() - (run % 30) * DAY_MS,
    composite: (step % 5) / 20,
    usage: { fresh, cacheRead: 2000, cacheWrite: 100, output: 50 },
    cost: { total: fresh / 1e5, fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
  });
}

/** The steps have no text, which lists and reports never read. The grade comes first, so that nothing is distilled. */
function eventsOf(run: number): TelemetryEvent[] {
  const runId = `run-${run}`;
  const metadata = { experiment_id: "large", arm: run % 2 === 0 ? "on" : "off", assignment_unit: `task-${run}` };
  const task = `Invoice ${run} is a cent short. `.padEnd(500, "Find the cause and fix it. ");
  return [
    { kind: "start", runId, run: { runId, task, agentName: "fixer", metadata } },
    { kind: "finish", runId, outcome: run % 3 === 0 ? "failure" : "success", implied: false },
    ...Array.from(
      { length: STORED.steps },
      (_, step): TelemetryEvent => ({ kind: "step", runId, step: stepOf(run, step) }),
    ),
  ];
}

export async function fillStore({ telemetry }: StoreView): Promise<void> {
  for (let first = 0; first < STORED.runs; first += RUNS_AT_ONCE) {
    await telemetry.send(Array.from({ length: RUNS_AT_ONCE }, (_, offset) => eventsOf(first + offset)).flat());
  }
}
