import { type Assessment, assessSteps } from "@rb/core";
import type { RunSummary } from "@rb/store";
import type { TelemetryEvent } from "@rb/types";
import type * as wire from "@rb/types/wire";
import { plainStepOf, reportStep } from "./report-step.js";
import { stepsOfCalls } from "./steps-of-calls.js";

/** A whole run, scored. If it was `logged` already, it keeps its owner and the steps that it has. */
export function eventsOfTrace(runId: string, trace: wire.Trace, logged: RunSummary | null): TelemetryEvent[] {
  const { manifest } = trace;
  const owner = { orgId: logged?.orgId, projectId: logged?.projectId ?? undefined };
  const model = manifest?.model ?? logged?.model ?? null;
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
  return [
    { kind: "start", runId, run: { runId, task, model: model ?? undefined, ...owner } },
    ...steps.flatMap((given, index): TelemetryEvent[] => {
      const { results, ...step } = reportStep(given, assessments[index] as Assessment, model);
      return [
        { kind: "step", runId, step },
        { kind: "results", runId, step: step.step, results },
      ];
    }),
    { kind: "finish", runId, outcome: outcome || "completed", implied: !outcome },
  ];
}
