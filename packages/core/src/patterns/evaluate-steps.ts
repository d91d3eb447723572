import type { Pattern, TranscriptMessage } from "@rb/types";
import { mapPaced } from "@rb/types/internal";
import { type AssessStepOptions, follow, type PlainStep } from "../watch/assess-step.js";
import { watchPolicy } from "../watch/watch-policy.js";
import { TIERS, TROUBLED_COMPOSITE } from "./pattern-gates.js";
import { newestErrors, recentThoughts } from "./pattern-query.js";
import { withBuiltIns } from "./pattern-source.js";
import { renderPattern } from "./render-pattern.js";

/** What to tell an agent after its latest step. */
export interface Evaluation {
  readonly inject: boolean;
  readonly interventionText: string | null;
  /** What opened the gate. */
  readonly injectionPath: "monitor" | "composite" | null;
  /** What supplied the text. */
  readonly interventionSource: "monitor" | "e2" | null;
  readonly patternId: string | null;
  readonly failureType: string | null;
  readonly fired: readonly string[];
  readonly scores: Readonly<Record<string, number>>;
  readonly composite: number;
}

function knownFailure(steps: readonly PlainStep[], failureType: string | null): Pattern | undefined {
  const { thoughts, gate } = TIERS.e2;
  const messages = steps.slice(-thoughts).flatMap(({ thought, observation, isError }): TranscriptMessage[] => [
    { role: "assistant", text: thought ?? "", toolCalls: [] },
    { role: "tool", callId: "", text: observation ?? "", isError: isError ?? false },
  ]);
  const context = [...recentThoughts(messages, thoughts), ...newestErrors(messages)].join("\n").trim();
  const [best] = withBuiltIns({ tier: "e2", topK: 1, context, failureType: failureType ?? undefined }, []);
  return best && best.similarity >= gate ? best : undefined;
}

/** Judges the last of these steps. What the agent was told before is not known, so no cooldown applies. */
export async function evaluateSteps(steps: readonly PlainStep[], options: AssessStepOptions = {}): Promise<Evaluation> {
  const latest = (await mapPaced(steps, follow(options).next)).at(-1);
  const { monitors } = watchPolicy(options);
  const { firings = [], composite = 0, failureType = null } = latest ?? {};
  const silent = monitors.flatMap(({ monitor, speaks }) => (speaks ? [] : monitor.name));
  const speaker = firings.find(({ name, advice }) => advice && !silent.includes(name));
  const gate = speaker ? "monitor" : composite > TROUBLED_COMPOSITE ? "composite" : null;
  const pattern = gate ? knownFailure(steps, failureType) : undefined;
  const text = pattern ? renderPattern(pattern) : (speaker?.advice ?? null);
  return {
    inject: text !== null,
    interventionText: text,
    injectionPath: text === null ? null : gate,
    interventionSource: pattern ? "e2" : speaker ? "monitor" : null,
    patternId: pattern?.patternId ?? null,
    failureType: failureType ?? pattern?.failureType ?? null,
    fired: firings.map(({ name }) => name),
    scores: latest?.scores ?? Object.fromEntries(monitors.map(({ monitor }) => [monitor.name, 0])),
    composite,
  };
}
