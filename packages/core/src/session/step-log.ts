import { maskSecrets, preview } from "@rb/text";
import type { EditReport, Effort, StepReport } from "@rb/types";
import type { RequestSize } from "../billing/bill-call.js";
import type { Decision } from "../planning/decision.js";
import type { FinishFinding } from "../watch/finish-check.js";

const PREVIEW_CHARS = 150;

/** One model call, as a plain object. The fields that need the reply are filled in when it comes. */
export interface StepLogEntry extends Omit<StepReport, "thought" | "actions" | "notes" | "edits" | "cost" | "spend"> {
  /** The start of each note, its source, and its whole text. */
  readonly injections: readonly string[];
  readonly injectionSources: readonly string[];
  readonly interventionTexts: readonly string[];
  readonly monitorsFired: readonly string[];
  /** Why patterns were not looked up. */
  readonly skippedReason: string | null;
  readonly edits: readonly Omit<EditReport, "text">[];
  readonly thoughtPreview: string;
  /** The names of the tools that the reply called. */
  readonly toolCalls: readonly string[];
  /** All tokens, in and out. */
  readonly tokens: number;
  /** US dollars. Null when the price is unknown. */
  readonly cost: number | null;
  /** In shadow mode, where `savedUsd` is 0, what would have been saved. */
  readonly wouldSaveUsd?: number | null;
  /** With `effortRouting`: the reasoning effort that this call changed to. */
  readonly effort?: Effort;
  /** With `finishCheck`: the message that sends the agent back to work after this reply. */
  readonly finishNote?: string;
}

/** The step with what the finish check found in its reply. */
export const withFinding = (step: StepLogEntry, finding: FinishFinding | undefined): StepLogEntry =>
  finding === undefined
    ? step
    : {
        ...step,
        firings: [...step.firings, finding.firing],
        monitorsFired: [...step.monitorsFired, finding.firing.name],
        ...(finding.note && { finishNote: finding.note }),
      };

/** Masks before it cuts, so that no half of a secret is left. */
export const previewOf = (text: string): string =>
  preview(maskSecrets(preview(text, PREVIEW_CHARS * 4)), PREVIEW_CHARS);

interface OpenedCall extends Omit<Decision, "plan" | "saving" | "canRestore" | "messages" | "billing" | "overlay"> {
  readonly billing: Record<"withRb" | "withoutRb", Pick<RequestSize, "chars" | "model">>;
}

export function openStep({
  entry,
  assessment,
  applied,
  billing,
  edits,
  fold,
  heldBack,
  skippedReason,
}: OpenedCall): StepLogEntry {
  const sent = applied ? billing.withRb : billing.withoutRb;
  return {
    step: entry.call,
    timestamp: entry.time,
    fsmState: entry.state,
    difficulty: entry.difficulty,
    scores: assessment.scores,
    composite: assessment.composite,
    firings: assessment.firings.map((firing) => ({
      ...firing,
      advice: maskSecrets(firing.advice),
      evidence: firing.evidence.map(({ call, summary }) => ({ call, summary: maskSecrets(summary) })),
    })),
    monitorsFired: entry.fired,
    failureType: assessment.failureType,
    stuck: assessment.stuck,
    injections: entry.notes.map(({ text }) => preview(text, PREVIEW_CHARS)),
    injectionSources: entry.notes.map(({ source }) => source),
    interventionTexts: entry.notes.map(({ text }) => text),
    skippedReason,
    edits: edits.map(({ callId, resultOfStep, originalChars, shortenedChars }) => ({
      callId,
      resultOfStep,
      originalChars,
      shortenedChars,
    })),
    ...(fold && { fold }),
    applied,
    heldBack,
    ...(entry.effort && { effort: entry.effort }),
    modelId: sent.model ?? null,
    contextChars: sent.chars,
    originalContextChars: billing.withoutRb.chars,
    thoughtPreview: "",
    toolCalls: [],
    tokens: 0,
    usage: null,
    usageEstimated: false,
    cost: null,
    savedUsd: null,
    latencyMs: null,
  };
}
