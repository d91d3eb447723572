import { hash } from "node:crypto";
import { followSteps } from "@rb/core/internal";
import type { RunSummary } from "@rb/store";
import { maskSecrets } from "@rb/text";
import type { TelemetryEvent } from "@rb/types";
import { mapPaced } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { plainStepOf, reportStep } from "./report-step.js";
import { stepsOfCalls } from "./steps-of-calls.js";

/** A trace's id may be any text. One that no address could hold gets a run id that begins like it. */
export function runIdOf(traceId: string): string {
  if (wire.runPath.safeParse({ id: traceId }).success) return traceId;
  const start = maskSecrets(traceId).match(/\w+/g)?.join("-").slice(0, 100) ?? "trace";
  return `${start}-${hash("sha256", traceId).slice(0, 16)}`;
}

/** A whole run, scored. If it was `logged` already, it keeps its owner and the steps that it has. */
export async function eventsOfTrace(
  traceId: string,
  trace: wire.Trace,
  logged: RunSummary | null,
): Promise<TelemetryEvent[]> {
  const { manifest, calls } = trace;
  const runId = runIdOf(traceId);
  const owner = { orgId: logged?.orgId, projectId: logged?.projectId ?? undefined };
  const metadata = runId === traceId ? undefined : { trace_id: traceId };
  const model = manifest?.model ?? logged?.model ?? null;
  const context = manifest?.task_context ?? undefined;
  const task = typeof context === "object" ? JSON.stringify(context) : context;
  const steps = calls?.length
    ? await stepsOfCalls(calls)
    : (trace.steps ?? []).map((step, index) => ({
        ...step,
        step_index: step.step_index ?? index,
        tokens: step.tokens_used ?? step.tokens,
      }));
  const assess = followSteps({ task }).next;
  const scored = await mapPaced(steps, (given): TelemetryEvent[] => {
    const { results, ...step } = reportStep(given, assess(plainStepOf(given)), model);
    return [
      { kind: "step", runId, step },
      { kind: "results", runId, step: step.step, results },
    ];
  });
  const outcome = manifest?.outcome_status || trace.outcome;
  return [
    { kind: "start", runId, run: { runId, task, model: model ?? undefined, metadata, ...owner } },
    ...scored.flat(),
    { kind: "finish", runId, outcome: outcome || "completed", implied: !outcome },
  ];
}
