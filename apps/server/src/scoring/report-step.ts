import type { Assessment, PlainStep } from "@rb/core";
import { PriceBook, reportedCost, usageFromTotals } from "@rb/core/internal";
import type { StoredStep } from "@rb/store";
import type { NoteReport } from "@rb/types";
import type * as wire from "@rb/types/wire";

const prices = new PriceBook();

export const plainStepOf = (step: Omit<wire.NewStep, "step_index">): PlainStep => ({
  thought: step.thought,
  action: step.action,
  actionInput: step.action_input,
  observation: step.observation,
  isError: step.is_error,
});

export const inputText = (input: wire.NewStep["action_input"]): string =>
  typeof input === "string" ? input : (JSON.stringify(input ?? undefined) ?? "");

/** A bare total cannot be priced, because input and output cost differently. */
function billOf(
  step: wire.NewStep,
  model: string | null,
): Pick<StoredStep, "usage" | "usageEstimated" | "cost" | "priceAssumed"> {
  const {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
  } = step;
  if (input || output || cacheRead || cacheWrite) {
    const usage = usageFromTotals({ input, output, cacheRead, cacheWrite });
    return { usage, usageEstimated: false, ...reportedCost(prices.cost(model, usage)) };
  }
  if (step.tokens) return { usage: usageFromTotals({ input: step.tokens }), usageEstimated: true, cost: null };
  return { usage: null, usageEstimated: false, cost: null };
}

/** What the harness says that it told its agent. */
function notesOf({ intervention_texts, injections, injection_sources }: wire.NewStep): NoteReport[] {
  const texts = intervention_texts?.length ? intervention_texts : Array.isArray(injections) ? injections : [];
  const counted = typeof injections === "number" ? injections : 0;
  const length = Math.max(texts.length, injection_sources?.length ?? 0, counted);
  return Array.from({ length }, (_, index) => ({
    source: injection_sources?.[index] ?? "harness",
    text: texts[index] ?? "",
  }));
}

/** A plain harness's step in the form that the SDK reports its own. */
export function reportStep(step: wire.NewStep, assessment: Assessment, runModel: string | null): StoredStep {
  const { action, action_input: input, observation, is_error: isError } = step;
  const callId = `step-${step.step_index}`;
  const modelId = step.step_model || runModel;
  const firedInHarness = (step.monitors_fired ?? []).filter(
    (name) => !assessment.firings.some((firing) => firing.name === name),
  );
  return {
    step: step.step_index,
    timestamp: Date.now(),
    fsmState: assessment.state,
    difficulty: assessment.difficulty,
    scores: assessment.scores,
    composite: assessment.composite,
    firings: assessment.firings,
    failureType: assessment.failureType ?? step.failure_type ?? null,
    stuck: assessment.stuck,
    notes: notesOf(step),
    edits: [],
    applied: true,
    heldBack: [],
    modelId,
    thought: step.thought ?? "",
    actions: action ? [{ id: callId, name: action, input: inputText(input) }] : [],
    contextChars: 0,
    originalContextChars: 0,
    ...billOf(step, modelId),
    savedUsd: null,
    latencyMs: null,
    results: action || observation || isError ? [{ callId, text: observation ?? "", isError: isError ?? false }] : [],
    metadata:
      firedInHarness.length > 0 ? { ...step.metadata, monitors_fired: firedInHarness } : (step.metadata ?? undefined),
  };
}
