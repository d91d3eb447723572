import { randomUUID } from "node:crypto";
import { type Assessment, assessSteps } from "@rb/core";
import type { TelemetryEvent, wire } from "@rb/types";
import { plainStepOf, reportStep } from "./report-step.js";
import { stepsOfCalls } from "./steps-of-calls.js";

/** A whole run, scored. Where the run's steps were logged already, those stay. */
export function eventsOfTrace(trace: wire.Trace): { runId: string; events: TelemetryEvent[] } {
  const { manifest } = trace;
  const runId = manifest?.trace_id ?? (trace.trace_id || randomUUID());
  const context = manifest?.task_context ?? undefined;
  const task = typeof context === "object" ? JSON.stringify(context) : context;
  const steps = manifest
    ? stepsOfCalls(trace.calls ?? [])
    : (trace.steps ?? []).map((step, index) => ({
        ...step,
        step_index: step.step_index ?? index,
        tokens: step.tokens_used ?? step.tokens,
      }));
  const assessments = assessSteps(steps.map(plainStepOf), { task });
  const outcome = manifest?.outcome_status || trace.outcome;
  const events: TelemetryEvent[] = [
    { kind: "start", runId, run: { runId, task, model: manifest?.model ?? undefined } },
    ...steps.flatMap((given, index): TelemetryEvent[] => {
      const { results, ...step } = reportStep(given, assessments[index] as Assessment, manifest?.model ?? null);
      return [
        { kind: "step", runId, step },
        { kind: "results", runId, step: step.step, results },
      ];
    }),
    { kind: "finish", runId, outcome: outcome || "completed", implied: !outcome },
  ];
  return { runId, events };
}
