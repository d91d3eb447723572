import type { SavingEdit, SavingResult } from "@rb/token-saving";
import type { EditReport, Plan, RecordEntry, TranscriptMessage } from "@rb/types";
import type { BilledCall } from "../prices/bill-call.js";
import type { Assessment } from "../watch/run-watcher.js";

/** All that was decided for one call. None of it counts until the call has its reply. */
export interface Decision {
  readonly plan: Plan;
  readonly entry: RecordEntry;
  /** False in shadow mode and in the `off` arm. */
  readonly applied: boolean;
  readonly assessment: Omit<Assessment, "notes">;
  readonly skippedReason: string | null;
  readonly heldBack: readonly string[];
  readonly edits: readonly (EditReport & { readonly kind: SavingEdit["kind"]; readonly charsSaved: number })[];
  readonly perplexityCacheHits: SavingResult["perplexityCacheHits"];
  readonly billing: Pick<BilledCall, "withRb" | "withoutRb" | "keptForAnHour" | "sideCalls">;
  /** The whole history that the call was planned for. */
  readonly messages: readonly TranscriptMessage[];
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
