import {
  assessSteps,
  newestErrors,
  type PlainStep,
  recentThoughts,
  renderPattern,
  SILENT_BY_DEFAULT,
  withBuiltIns,
} from "@rb/core";
import type { TranscriptMessage, wire } from "@rb/types";
import { plainStepOf } from "./report-step.js";

const TROUBLED_COMPOSITE = 0.15;
const E2_GATE = 0.7;
const E2_THOUGHTS = 5;

function knownFailure(steps: readonly PlainStep[], failureType: string | null) {
  const messages = steps.slice(-E2_THOUGHTS).flatMap(({ thought, observation, isError }): TranscriptMessage[] => [
    { role: "assistant", text: thought ?? "", toolCalls: [] },
    { role: "tool", callId: "", text: observation ?? "", isError: isError ?? false },
  ]);
  const context = [...recentThoughts(messages, E2_THOUGHTS), ...newestErrors(messages)].join("\n").trim();
  const [best] = withBuiltIns({ tier: "e2", topK: 1, context, failureType: failureType ?? undefined }, []);
  return best && best.similarity >= E2_GATE ? best : undefined;
}

/** What to tell an agent after these steps. The server cannot know what it was told before, so no cooldown applies. */
export function evaluate(
  request: wire.EvaluationRequest,
  monitorWeights: Readonly<Record<string, number>>,
): wire.Evaluation {
  const steps = (request.steps ?? []).map((step) =>
    plainStepOf({ ...step, is_error: step.observation_is_error || step.is_error }),
  );
  const latest = assessSteps(steps, { monitorWeights }).at(-1);
  const { firings = [], composite = 0, failureType = null } = latest ?? {};
  const silent: readonly string[] = SILENT_BY_DEFAULT;
  const speaker = firings.find(({ name, advice }) => advice && monitorWeights[name] !== 0 && !silent.includes(name));
  const gate = speaker ? "monitor" : composite > TROUBLED_COMPOSITE ? "composite" : null;
  const pattern = gate ? knownFailure(steps, failureType) : undefined;
  const text = pattern ? renderPattern(pattern) : (speaker?.advice ?? null);
  return {
    inject: text !== null,
    intervention_text: text,
    failure_type: failureType ?? pattern?.failureType ?? null,
    injection_path: text === null ? null : gate,
    intervention_source: pattern ? "e2" : speaker ? "monitor" : null,
    fired: firings.map(({ name }) => name),
    pattern_id: pattern?.patternId ?? null,
    scores: latest?.scores ?? Object.fromEntries(Object.keys(monitorWeights).map((name) => [name, 0])),
    composite,
  };
}
