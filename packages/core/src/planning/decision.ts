import type { FoldReport, Plan, RecordEntry, TranscriptMessage } from "@rb/types";
import { type Billing, sizeCall } from "../billing/request-sizes.js";
import type { Overlay } from "../record/overlay.js";
import type { Choice } from "./choice.js";
import { makePlan } from "./make-plan.js";
import { type ReportedEdit, reportEdits, reportFold } from "./report-changes.js";
import type { Situation } from "./situation.js";

/** A choice with all that follows from it. None of it counts until the call has its reply. */
export interface Decision extends Choice {
  readonly plan: Plan;
  /** False in shadow mode and in the `off` arm. */
  readonly applied: boolean;
  readonly edits: readonly ReportedEdit[];
  readonly fold?: FoldReport | undefined;
  readonly billing: Billing;
  /** The changes on record, with this call's. */
  readonly overlay: Overlay;
  /** The whole history that the call was planned for. */
  readonly messages: readonly TranscriptMessage[];
}

export function decisionOf(situation: Situation, choice: Choice, options: { cacheMarks?: boolean }): Decision {
  const overlay = situation.onRecord.with(choice.entry);
  const edits = reportEdits(situation, choice);
  return {
    plan: makePlan(situation, choice, situation.shadow ? situation.record.sentOverlay : overlay, options),
    applied: situation.applied,
    edits,
    fold: reportFold(choice, edits),
    billing: sizeCall(situation, choice, overlay),
    overlay,
    messages: situation.thread.messages,
    ...choice,
  };
}

export const blankEntry = ({ call, anchor, time }: Pick<RecordEntry, "call" | "anchor" | "time">): RecordEntry => ({
  call,
  anchor,
  time,
  state: "INIT",
  difficulty: null,
  fired: [],
  edits: [],
  notes: [],
  readOutput: false,
  tokens: 0,
});

export const blankAssessment = (state: RecordEntry["state"]): Decision["assessment"] => ({
  state,
  difficulty: null,
  scores: {},
  composite: 0,
  firings: [],
  failureType: null,
  stuck: false,
});
